package dev.tactic.analysis;

import dev.tactic.game.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a player did in a {@link Tournament}.
 *
 * @param moves how many it made
 * @param inferences what those took in all; 0 for a player that is no program
 * @param notes what else there is to know, a sentence each: games lost by a fault, and games that
 *     could not be played
 */
public record Rating(
    String player, List<Score> opponents, long moves, long inferences, List<String> notes) {
  /**
   * The games against one opponent.
   *
   * @param unplayed the games that could not begin, or ended at a limit
   */
  public record Score(String name, int wins, int draws, int losses, int unplayed) {
    public int games() {
      return wins + draws + losses;
    }

    /** Its share of the points, where a draw is half a win. */
    public double share() {
      return games() == 0 ? 0 : (wins + draws / 2.0) / games();
    }

    /** The score with one more game, or with null one that was not played. */
    Score and(@Nullable Value result) {
      return new Score(
          name,
          wins + (result == Value.WIN ? 1 : 0),
          draws + (result == Value.DRAW ? 1 : 0),
          losses + (result == Value.LOSS ? 1 : 0),
          unplayed + (result == null ? 1 : 0));
    }
  }

  /** Null where none were counted. */
  public @Nullable Long inferencesPerMove() {
    return inferences == 0 || moves == 0 ? null : inferences / moves;
  }

  /** Whether every game was played to its end. */
  public boolean isWhole() {
    return opponents.stream().allMatch(score -> score.unplayed() == 0);
  }
}
