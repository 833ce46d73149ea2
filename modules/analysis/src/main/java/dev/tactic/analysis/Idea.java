package dev.tactic.analysis;

import java.util.Locale;

/** What a move that lost the game overlooked. Of those that hold, the first is reported. */
public enum Idea {
  /** It passed over a line that it could complete. */
  MISSED_WIN,
  /** It left the opponent a line to complete. */
  MISSED_BLOCK,
  /** It made one threat, whose answer gives the opponent two. */
  FORCED_INTO_FORK,
  /** It made no threat, and left the opponent a move that gives two. */
  ALLOWED_FORK,
  /** It loses in some longer way. */
  ALLOWED_FORCED_WIN;

  /** As JSON spells it, such as {@code missed-block}. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
