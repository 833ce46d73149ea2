package dev.tactic.analysis;

import java.util.Locale;

/** What was found about a seat. Where several faults occur, the first in this order is reported. */
public enum Verdict {
  PROVED,
  LOSES,
  MISSES_WIN,
  SUBOPTIMAL,
  ILLEGAL_MOVE,
  NO_MOVE,
  ERROR,
  UNDECIDED;

  /** As JSON spells it, such as {@code misses-win}. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
