package dev.tactic.web.worker;

import dev.tactic.players.MindState;
import dev.tactic.views.json.JsonObject;
import dev.tactic.views.text.MindText;
import java.util.Locale;

/** An agent's mind, for the Mind panel. */
final class MindJson {
  private MindJson() {}

  static JsonObject of(MindState mind) {
    return new JsonObject()
        .put("beliefs", mind.beliefs())
        .put("added", mind.added())
        .put("removed", mind.removed())
        .put("events", mind.events())
        .putEach(
            "intentions",
            mind.intentions(),
            intention -> new JsonObject().putEach("frames", intention.frames(), MindJson::of))
        .putEach("plans", MindText.groups(mind.plans()), MindJson::of);
  }

  private static JsonObject of(MindState.Frame frame) {
    return new JsonObject()
        .put("event", frame.event())
        .put("plan", frame.plan())
        .put("step", frame.step());
  }

  private static JsonObject of(MindText.PlanGroup plans) {
    return new JsonObject()
        .put("name", plans.name())
        .put("status", plans.status().name().toLowerCase(Locale.ROOT))
        .put("outcome", MindText.status(plans.status()));
  }
}
