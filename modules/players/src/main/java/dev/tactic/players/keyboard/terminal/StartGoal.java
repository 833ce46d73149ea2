package dev.tactic.players.keyboard.terminal;

import dev.tactic.game.Board;
import dev.tactic.prolog.Indicator;
import org.jspecify.annotations.Nullable;

/**
 * What a person types at the top level to begin a game.
 *
 * @param byQueries whether the goal only sets the game up, and each move is another query
 * @param madeUpFor its predicate, where its arguments are only Tactic's guess
 * @param undrawn the board to draw from the program's state, if that is needed
 */
public record StartGoal(
    String goal, boolean byQueries, @Nullable Indicator madeUpFor, @Nullable Board undrawn) {
  public boolean madeUp() {
    return madeUpFor != null;
  }

  /** The same for a game that does not draw this board, so that its state is drawn for it. */
  public StartGoal drawing(Board board) {
    return new StartGoal(goal, byQueries, madeUpFor, board);
  }

  /** The query to run. For a game by queries it goes on as a top level does. */
  public String query() {
    if (!byQueries) {
      return goal;
    }
    return "ignore(\\+ \\+ ("
        + goal
        + "\n)), repeat, nl, write('"
        + Prompt.TOP_LEVEL
        + "'), read(TopLevelQuery), once(TopLevelQuery), fail";
  }
}
