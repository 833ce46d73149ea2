package dev.tactic.players.keyboard.terminal;

/**
 * What a person types at the top level to begin a game.
 *
 * @param byQueries whether the goal only sets the game up, and each move is another query
 */
public record StartGoal(String goal, boolean byQueries) {
  /** The query to run. For a game by queries it goes on as a top level does. */
  String query() {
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
