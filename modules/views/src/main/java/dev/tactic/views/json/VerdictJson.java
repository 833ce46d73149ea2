package dev.tactic.views.json;

import dev.tactic.analysis.Blunder;
import dev.tactic.analysis.Diagnosis;
import dev.tactic.analysis.Firing;
import dev.tactic.analysis.Lapse;
import dev.tactic.analysis.Mistake;
import dev.tactic.analysis.Refutation;
import dev.tactic.analysis.Report;
import dev.tactic.analysis.RouteResult;
import dev.tactic.analysis.SeatResult;
import dev.tactic.analysis.Verdict;
import dev.tactic.game.Line;
import dev.tactic.game.Mark;
import dev.tactic.game.Value;
import dev.tactic.players.Conduct;
import dev.tactic.players.PlayerEntry;
import dev.tactic.prolog.Caveat;
import java.util.List;

/** A verification's results for a script. */
public final class VerdictJson {
  private VerdictJson() {}

  public static JsonObject of(Report report) {
    Conduct conduct = report.conduct();
    JsonObject endings = new JsonObject();
    for (Value result : List.of(Value.WIN, Value.DRAW, Value.LOSS)) {
      endings.optional(result.toString(), conduct == null ? null : conduct.endings().get(result));
    }
    JsonObject seats = new JsonObject();
    for (SeatResult seat : report.seats()) {
      seats.put(seat.seat().toString(), of(seat));
    }
    return new JsonObject()
        .put("goal", report.goal())
        .put("entry", report.entry() == null ? null : of(report.entry()))
        .put("seats", seats)
        .put("not_offered", report.notOffered())
        .put(
            "board",
            new JsonObject()
                .put("rows", report.board().rows())
                .put("cols", report.board().cols())
                .put("line", report.board().line())
                .put("gravity", report.board().gravity()))
        .putEach("routes", report.routes(), VerdictJson::of)
        .put(
            "conduct",
            conduct == null ? null : conduct.faults().stream().map(VerdictJson::of).toList())
        .put("endings", conduct == null ? null : endings)
        .put(
            "oversights",
            !report.board().gravity()
                ? null
                : report.seats().stream()
                    .flatMap(seat -> seat.lapses().stream().map(lapse -> of(seat.seat(), lapse)))
                    .toList());
  }

  private static JsonObject of(Mark seat, Lapse lapse) {
    return new JsonObject()
        .put("seat", seat)
        .put("idea", lapse.idea())
        .put("message", lapse.message())
        .put("game", lapse.game())
        .optional("start", lapse.start())
        .put("typed", lapse.typed())
        .source(lapse.source())
        .optional("luck", lapse.luck());
  }

  public static JsonObject of(PlayerEntry entry) {
    return new JsonObject()
        .put("kind", entry.kind())
        .put("goal", entry.goal())
        .put("description", entry.description());
  }

  public static JsonObject of(Caveat caveat) {
    return new JsonObject().put("message", caveat.message()).source(caveat.source());
  }

  private static JsonObject of(RouteResult route) {
    return new JsonObject()
        .put("seat", route.seat())
        .put("start", route.start())
        .put("answers", route.answers())
        .put("verdict", route.verdict());
  }

  private static JsonObject of(Conduct.Fault fault) {
    return new JsonObject()
        .put("kind", fault.kind())
        .put("message", fault.message())
        .put("start", fault.start())
        .put("typed", fault.typed())
        .put("game", fault.game())
        .source(fault.source())
        .put("cause", fault.cause() == null ? null : MoveJson.of(fault.cause()));
  }

  public static JsonObject of(SeatResult seat) {
    JsonObject json = new JsonObject().put("verdict", seat.verdict());
    if (seat.proved()) {
      json.put("positions", seat.positions());
    }
    Refutation refutation = seat.refutation();
    if (refutation != null) {
      if (seat.verdict() == Verdict.LOSES || seat.verdict() == Verdict.MISSES_WIN) {
        json.put("unavoidable", refutation.unavoidable());
      }
      json.put("game", refutation.game())
          .put("mistake", refutation.mistake() == null ? null : of(refutation.mistake()))
          .put("diagnosis", of(refutation.diagnosis()))
          .optional("luck", refutation.luck())
          .optional("piece", refutation.piece())
          .optional("start", refutation.start())
          .optional("typed", refutation.typed());
    }
    if (refutation != null && seat.verdict() == Verdict.LOSES) {
      json.put("blunder", refutation.blunder() == null ? null : of(refutation.blunder()));
    }
    if (seat.verdict() == Verdict.SUBOPTIMAL) {
      json.put("faults", seat.faults())
          .put("examples", seat.examples().stream().map(VerdictJson::of).toList());
    }
    return json.optional("message", seat.message())
        .optional("source", seat.source() == null ? null : seat.source().fileAndLine())
        .optional("alone", seat.alone())
        .optional("games", seat.sampledGames() == 0 ? null : seat.sampledGames())
        .put("headline", seat.headline())
        .put("details", seat.details())
        .putEach("caveats", seat.caveats(), VerdictJson::of)
        .put("fired", seat.firings().stream().map(VerdictJson::of).toList());
  }

  private static JsonObject of(Blunder blunder) {
    return new JsonObject()
        .put("ply", blunder.ply())
        .put("cell", blunder.cell())
        .put("better", blunder.better())
        .put("idea", blunder.idea());
  }

  private static JsonObject of(Diagnosis diagnosis) {
    return new JsonObject()
        .put("marked", diagnosis.marked() == null ? null : of(diagnosis.marked()))
        .put("idea", diagnosis.idea())
        .put("lines", diagnosis.lines().stream().map(Line::cells).toList())
        .putEach("clues", diagnosis.clues(), MoveJson::of)
        .putEach("scores", diagnosis.scores(), MoveJson::of)
        .put("query", diagnosis.query())
        .put("mend", diagnosis.mend() == null ? null : MoveJson.of(diagnosis.mend()));
  }

  private static JsonObject of(Mistake mistake) {
    return new JsonObject()
        .put("ply", mistake.ply())
        .put("cell", mistake.cell())
        .put("why", mistake.why())
        .source(mistake.source())
        .put("better", mistake.better())
        .put("position", mistake.position());
  }

  private static JsonObject of(Firing firing) {
    return new JsonObject()
        .put("name", firing.name())
        .source(firing.source())
        .put("count", firing.count());
  }
}
