package dev.tactic.web.worker;

import dev.tactic.analysis.Goal;
import dev.tactic.analysis.Mistake;
import dev.tactic.analysis.Monitor;
import dev.tactic.analysis.Refutation;
import dev.tactic.analysis.SeatResult;
import dev.tactic.analysis.Verifier;
import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Line;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.Player;
import dev.tactic.prolog.Source;
import dev.tactic.views.json.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** One verification, a seat at a time, so that the page can show the first while it waits. */
final class Proving implements Monitor {
  private static final long NANOS_BETWEEN_NEWS = 100_000_000;

  private final Board board;
  private final Verifier verifier;
  private final Consumer<String> news;
  private long lastNews = System.nanoTime() - NANOS_BETWEEN_NEWS;

  Proving(Board board, Goal goal, boolean allChoices, Consumer<String> news) {
    this.board = board;
    this.verifier = new Verifier(board).goal(goal).allChoices(allChoices);
    this.news = news;
  }

  JsonObject prove(Player player, Mark seat) {
    SeatResult result = verifier.seats(seat).monitor(this).verify(player).seat(seat).orElseThrow();
    Source source = player.source(board).orElse(null);
    Refutation refutation = result.refutation();
    Mistake mistake = refutation == null ? null : refutation.mistake();
    List<Integer> game = refutation == null ? List.of() : refutation.game();
    boolean byExample = game.isEmpty() && !result.examples().isEmpty();
    if (byExample) {
      mistake = result.examples().get(0);
      game = leadingTo(mistake);
    }
    return new JsonObject()
        .put("seat", seat)
        .put("verdict", result.verdict())
        .put("unavoidable", result.unavoidable())
        .put("headline", result.headline())
        .put("details", result.details())
        .put("game", refutation == null ? null : game)
        .put("replayable", refutation != null && result.examples().isEmpty())
        .put(
            "winningLine",
            Position.after(board, game).winningLine().map(Line::cells).orElse(List.of()))
        .put("mistake", mistake == null ? null : describe(mistake))
        .put("line", Roster.lineIn(source, mistake == null ? result.source() : mistake.source()))
        .putEach(
            "firings",
            result.firings(),
            firing ->
                new JsonObject()
                    .put("name", firing.name())
                    .put("line", Roster.lineIn(source, firing.source()))
                    .put("count", firing.count()));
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

  private static JsonObject describe(Mistake mistake) {
    return new JsonObject()
        .put("ply", mistake.ply())
        .put("cell", mistake.cell())
        .put("better", mistake.better());
  }

  @Override
  public void progress(Mark seat, int ply, long positions) {
    if (System.nanoTime() - lastNews >= NANOS_BETWEEN_NEWS) {
      lastNews = System.nanoTime();
      news.accept(
          new JsonObject()
              .put("seat", seat)
              .put("ply", ply)
              .put("positions", positions)
              .toString());
    }
  }
}
