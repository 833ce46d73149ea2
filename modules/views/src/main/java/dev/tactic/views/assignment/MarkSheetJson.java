package dev.tactic.views.assignment;

import dev.tactic.analysis.Refutation;
import dev.tactic.analysis.SeatResult;
import dev.tactic.analysis.assignment.CheckResult;
import dev.tactic.analysis.assignment.Credit;
import dev.tactic.analysis.assignment.Finding;
import dev.tactic.analysis.assignment.MarkSheet;
import dev.tactic.players.PlayerEntry;
import dev.tactic.views.json.JsonObject;
import dev.tactic.views.json.VerdictJson;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** A mark for a script, or for the page. */
public final class MarkSheetJson {
  private MarkSheetJson() {}

  /** Adds the mark's fields to an object. */
  public static JsonObject addTo(JsonObject json, MarkSheet sheet) {
    PlayerEntry entry = sheet.entry();
    return json.put("title", sheet.assignment().title())
        .put("score", number(sheet.score()))
        .put("so_far", number(sheet.earnedSoFar()))
        .put("points", number(sheet.assignment().points()))
        .putEach("checks", sheet.checks(), MarkSheetJson::of)
        .put("entry", entry == null ? null : VerdictJson.of(entry))
        .put("doubts", sheet.doubts());
  }

  /** Points without an exponent or trailing zeros. */
  public static @Nullable BigDecimal number(@Nullable BigDecimal points) {
    return points == null ? null : new BigDecimal(Credit.text(points));
  }

  private static JsonObject of(CheckResult result) {
    Finding finding = result.finding();
    JsonObject json =
        new JsonObject()
            .put("name", result.check().name())
            .put("earned", number(result.earned()))
            .put("points", number(result.check().points()))
            .put("message", result.message())
            .put("status", finding.status())
            .put("description", result.check().title())
            .put("starter_passes", result.starterPasses())
            .source(finding.source());
    SeatResult seat = finding.seat();
    Refutation refutation = seat == null ? null : seat.refutation();
    if (seat != null && refutation != null) {
      json.put("seat", seat.seat())
          .put("game", refutation.game())
          .optional("typed", refutation.typed());
    }
    Finding.Misplay misplay = finding.misplay();
    if (misplay != null) {
      json.put("position", misplay.position())
          .put("cell", misplay.cell() == 0 ? null : misplay.cell())
          .put("right", misplay.right());
    }
    return json;
  }
}
