package dev.tactic.players;

import dev.tactic.game.Value;
import dev.tactic.prolog.Location;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a program's own game behaves, apart from how well it plays.
 *
 * @param faults the first of each kind that was found
 * @param endings what it prints at each end that was reached. In a game for two people, the first
 *     player's results
 */
public record Conduct(List<Fault> faults, Map<Value, String> endings) {
  /** A way in which a game goes wrong. */
  public enum Kind {
    /** It goes on after a line is complete, or the board is full. */
    PLAYS_ON,
    /** It stops while the result is still open. */
    ENDS_EARLY,
    ENDS_IN_ERROR,
    /** It gives two results the same words, and the third other words. That may be innocent. */
    SAME_ENDING,
    /** It accepts a taken cell or one off the board, or breaks on it. */
    TAKES_BAD_MOVE;

    /** Whether it is certainly against the rules of the game. */
    public boolean breaksTheRules() {
      return this == PLAYS_ON || this == ENDS_EARLY || this == ENDS_IN_ERROR;
    }

    /** As JSON spells it, such as {@code plays-on}. */
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /**
   * One fault, with the way to see it.
   *
   * @param message a sentence without the place
   * @param start the goal that begins the game
   * @param typed the lines to type after that goal
   * @param game the cells that are played on the way
   * @param cause the helper that is wrong, where that was looked for and found
   */
  public record Fault(
      Kind kind,
      String message,
      String start,
      List<String> typed,
      List<Integer> game,
      @Nullable Location source,
      @Nullable Clue cause) {
    public Fault causedBy(@Nullable Clue helper) {
      return new Fault(kind, message, start, typed, game, source, helper);
    }
  }

  public boolean has(Kind kind) {
    return faults.stream().anyMatch(fault -> fault.kind() == kind);
  }

  public boolean breaksTheRules() {
    return faults.stream().anyMatch(fault -> fault.kind().breaksTheRules());
  }
}
