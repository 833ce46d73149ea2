package dev.tactic.web.worker;

import dev.tactic.analysis.Repair;
import dev.tactic.analysis.SeatResult;
import dev.tactic.players.Program;
import dev.tactic.views.game.Caption;
import dev.tactic.views.json.JsonObject;
import dev.tactic.views.json.RepairJson;
import dev.tactic.views.text.RepairText;
import java.util.ArrayList;
import java.util.List;

/** A repair, for the page to show as a diff. */
final class Repairing {
  private Repairing() {}

  static JsonObject of(Repair repair, Program program) {
    Repair.Result result;
    try {
      result = repair.repair(program);
    } catch (IllegalArgumentException refused) {
      return none(List.of(String.valueOf(refused.getMessage())));
    }
    if (result.report().hasLoadErrors()) {
      return none(List.of("Mend the errors in loading first."));
    } else if (!result.proved() || result.diff().isEmpty()) {
      return none(
          result.obstacles().isEmpty()
              ? List.of("Repair has nothing to add for this claim.")
              : result.obstacles());
    }
    List<String> summary = new ArrayList<>();
    summary.add(
        result.edit() == null
            ? "It adds " + RepairText.additions(result) + "."
            : "One small edit is enough, at " + result.edit());
    for (SeatResult seat : result.report().seats()) {
      summary.add("Then, as " + Caption.side(seat.seat()) + ": " + seat.headline() + ".");
    }
    for (var seat : result.hopeless()) {
      summary.add("As " + Caption.side(seat) + ", even perfect play fails this claim.");
    }
    return RepairJson.of(result).put("summary", summary).put("text", result.text());
  }

  private static JsonObject none(List<String> reasons) {
    return new JsonObject().put("summary", reasons).put("diff", "").put("text", "");
  }
}
