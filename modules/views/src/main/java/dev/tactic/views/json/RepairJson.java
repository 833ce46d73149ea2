package dev.tactic.views.json;

import dev.tactic.analysis.Repair;

/** What a repair came to, for a script. */
public final class RepairJson {
  private RepairJson() {}

  public static JsonObject of(Repair.Result result) {
    return new JsonObject()
        .put("edit", result.edit() == null ? null : MoveJson.of(result.edit()))
        .put("rules", result.rules())
        .put("exceptions", result.exceptions().size())
        .put("left_alone", result.hopeless())
        .putEach("causes", result.causes(), RepairJson::of)
        .put("diff", result.diff());
  }

  private static JsonObject of(Repair.Cause cause) {
    return new JsonObject()
        .put("why", cause.why())
        .source(cause.source())
        .put("exceptions", cause.exceptions());
  }
}
