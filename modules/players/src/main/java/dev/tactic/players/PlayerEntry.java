package dev.tactic.players;

import java.util.Locale;
import java.util.Set;

/**
 * How a program is asked for its moves.
 *
 * @param goal the goal that starts its game, or the predicate that is called, as {@code name/arity}
 * @param description the same for a person, in one sentence
 * @param guessed what Tactic had to find out for itself
 */
public record PlayerEntry(Kind kind, String goal, String description, Set<Guess> guessed) {
  /** A part of an entry that neither a convention nor the user has stated. */
  public enum Guess {
    /** Which of its predicates is the player. */
    PLAYER,

    /** The goal that begins its game, and the answers to the menus. */
    START,

    /** How a move is typed or given back. */
    MOVES,

    /** How the board is written or drawn. */
    BOARD
  }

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
