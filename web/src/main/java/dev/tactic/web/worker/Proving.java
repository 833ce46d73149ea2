package dev.tactic.web.worker;

import dev.tactic.analysis.Goal;
import dev.tactic.analysis.Mistake;
import dev.tactic.analysis.Monitor;
import dev.tactic.analysis.Refutation;
import dev.tactic.analysis.Report;
import dev.tactic.analysis.SeatResult;
import dev.tactic.analysis.Verifier;
import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Line;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.Conduct;
import dev.tactic.players.Player;
import dev.tactic.prolog.Location;
import dev.tactic.views.json.JsonObject;
import dev.tactic.views.json.VerdictJson;
import dev.tactic.views.text.GameFrame;
import dev.tactic.views.text.VerdictText;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * One verification. Each seat's verdict is sent as news, so that the page can show it while it
 * waits.
 */
final class Proving implements Monitor {
  private static final long NANOS_BETWEEN_NEWS = 100_000_000;

  private final Board board;
  private final Goal goal;
  private final boolean allChoices;
  private final Consumer<String> news;
  private long lastNews = System.nanoTime() - NANOS_BETWEEN_NEWS;

  Proving(Board board, Goal goal, boolean allChoices, Consumer<String> news) {
    this.allChoices = allChoices;
    this.board = board;
    this.goal = goal;
    this.news = news;
  }

  /** The report as {@code verify --json} has it, and whether the game's faults count against it. */
  JsonObject prove(Player player) {
    Report report =
        new Verifier(board)
            .goal(goal)
            .allChoices(allChoices)
            .diagnose(true)
            .monitor(this)
            .verify(player);
    Conduct conduct = report.conduct();
    return VerdictJson.of(report)
        .put("forTwo", report.isForTwoPeople())
        .put("breaksTheRules", conduct != null && conduct.breaksTheRules());
  }

  @Override
  public void judged(SeatResult result) {
    news.accept(new JsonObject().put("result", describe(result, board, allChoices)).toString());
  }

  @Override
  public void diagnosing(Report soFar) {
    news.accept(new JsonObject().put("status", "Looking for the cause…").toString());
  }

  /** A seat's verdict as {@code verify --json} has it, and what the page needs to draw it. */
  static JsonObject describe(SeatResult result, Board board, boolean allChoices) {
    Location fault = VerdictText.placeOfFault(result);
    JsonObject json = VerdictJson.of(result).put("seat", result.seat());
    Refutation refutation = result.refutation();
    if (refutation != null) {
      List<Integer> game = refutation.game();
      if (game.isEmpty() && !result.examples().isEmpty() && !board.gravity()) {
        game = leadingTo(result.examples().get(0));
        fault = result.examples().get(0).source();
      }
      json.put(
              "script",
              result.examples().isEmpty() ? Script.describe(result, refutation, allChoices) : null)
          .put("shown", game)
          .put("linesAt", GameFrame.plyOfTheLines(board, refutation))
          .put(
              "winningLine",
              Position.after(board, game).winningLine().map(Line::cells).orElse(List.of()));
    }
    return json.put("fault", fault == null ? null : fault.fileAndLine());
  }

  /** Some order of moves that reaches a misplayed position, and then the mistake. */
  private static List<Integer> leadingTo(Mistake mistake) {
    List<Integer> crosses = Cells.list(mistake.position().x());
    List<Integer> noughts = Cells.list(mistake.position().o());
    List<Integer> game = new ArrayList<>();
    for (int index = 0; index < mistake.position().plies(); index++) {
      game.add((index % 2 == 0 ? crosses : noughts).get(index / 2));
    }
    game.add(mistake.cell());
    return game;
  }

  @Override
  public void progress(Mark seat, int ply, long positions) {
    if (System.nanoTime() - lastNews >= NANOS_BETWEEN_NEWS) {
      lastNews = System.nanoTime();
      JsonObject progress =
          new JsonObject().put("seat", seat).put("ply", ply).put("positions", positions);
      news.accept(new JsonObject().put("progress", progress).toString());
    }
  }
}
