package dev.tactic.players;

import java.util.Locale;

/**
 * How a program is asked for its moves.
 *
 * @param goal the goal that starts its game, or the predicate that is called, as {@code name/arity}
 * @param description the same for a person, in one sentence
 */
public record PlayerEntry(Kind kind, String goal, String description) {
  /** Where the way in came from. */
  public enum Kind {
    /** The program defines the entry of a {@link Convention}. */
    CONVENTION,
    /** An adapter defines it. */
    ADAPTER,
    /** Tactic types into the program's own game. */
    GAME,
    /** Tactic found a predicate that chooses, and the spelling of its arguments. */
    PREDICATE;

    /** As in the JSON. */
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
