package dev.tactic.players.keyboard.play;

import dev.tactic.game.Solver;
import dev.tactic.players.keyboard.screen.DrawnBoard;
import dev.tactic.players.keyboard.terminal.Moment;
import dev.tactic.players.keyboard.terminal.Response;
import dev.tactic.players.keyboard.terminal.Terminal;
import dev.tactic.players.keyboard.terminal.Typist;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Types into one route's game, reads its boards, and counts the work. */
public final class GameScreen {
  /** What the solver may spend on telling whether a result is certain. */
  static final long SOLVER_NODES = 200_000;

  final Route route;
  private @Nullable Solver solver;
  final Terminal terminal;

  /** The inferences of all that was typed. */
  long work;

  /** Of the responses to the lines that were typed last, the one that took longest. */
  @Nullable Response longest;

  public GameScreen(Route route, Terminal terminal) {
    this.route = route;
    this.terminal = terminal;
  }

  /** Types lines for as long as the program asks. */
  public Response type(Moment from, List<String> lines, Typist typist) {
    Response all = null;
    longest = null;
    for (String line : lines) {
      if (all == null || all.isWaiting()) {
        Response next = terminal.type(all == null ? from : all.moment(), line, typist);
        work += next.work();
        longest = longest == null || next.work() >= longest.work() ? next : longest;
        all = all == null ? next : next.after(all);
      }
    }
    return Objects.requireNonNull(all);
  }

  /** The boards with a mark on them. One without is a key to the cells, or a new game. */
  public List<DrawnBoard> boards(String output, boolean swapped) {
    return route.drawing().boards(output).stream()
        .filter(drawn -> drawn.taken() != 0)
        .map(drawn -> swapped ? drawn.swapped() : drawn)
        .toList();
  }

  public DrawnBoard lastBoard(String output, boolean swapped) {
    List<DrawnBoard> boards = boards(output, swapped);
    return boards.isEmpty() ? DrawnBoard.EMPTY : boards.get(boards.size() - 1);
  }

  Solver solver() {
    solver = solver == null ? new Solver(route.board()) : solver;
    return solver;
  }
}
