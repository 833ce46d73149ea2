package dev.tactic.players.finding.games;

import dev.tactic.players.keyboard.play.Route;
import dev.tactic.players.keyboard.terminal.Prompt;
import dev.tactic.players.keyboard.terminal.Response;
import dev.tactic.players.keyboard.terminal.StartGoal;
import java.util.List;
import java.util.Objects;

/**
 * A question that a program asks, and the way to it.
 *
 * @param screen all the output so far
 * @param menu the lines that were typed
 * @param asked the questions that they answered
 */
record Place(Response response, String screen, List<String> menu, List<Prompt> asked) {
  Prompt prompt() {
    return Objects.requireNonNull(response.prompt());
  }

  /** The last line that was printed. */
  String question() {
    String output = response.output().strip();
    return output.substring(output.lastIndexOf('\n') + 1);
  }

  String way(StartGoal start) {
    return Route.describe(start, menu);
  }

  /** Whether it comes after the point where this route asks for its first move. */
  boolean isBehind(Route route) {
    return menu.size() >= route.menu().size()
        && menu.subList(0, route.menu().size()).equals(route.menu());
  }
}
