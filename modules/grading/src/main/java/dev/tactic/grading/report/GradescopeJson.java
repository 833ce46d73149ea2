package dev.tactic.grading.report;

import dev.tactic.grading.judge.Grade;
import dev.tactic.grading.judge.Judgement;
import dev.tactic.grading.judge.ScoredPart;
import dev.tactic.grading.judge.Standing;
import dev.tactic.grading.judge.TaskOutline;
import dev.tactic.views.json.JsonObject;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gradescope's {@code results.json}, with a test for each check or seat. Every format is {@code
 * text}, so a program's words are never markup. Gradescope needs a score, so an open question
 * counts 0 and says that it is open.
 */
public final class GradescopeJson {
  private static final String NOT_FINAL =
      "\nThis score is not final: your teacher has to review what could not be decided.";

  private GradescopeJson() {}

  public static JsonObject of(Judgement judgement, Grade grade, TaskOutline task) {
    FeedbackText text = new FeedbackText(judgement, task);
    List<JsonObject> tests = new ArrayList<>();
    for (ScoredPart part : judgement.outcome().parts()) {
      boolean passed = part.standing() == Standing.PROVED || part.standing() == Standing.EXCUSED;
      tests.add(test(part.name(), passed, text.reason(part), part.earned(), part.points()));
    }
    if (tests.isEmpty() && task.checks().isEmpty()) {
      tests.add(test("A player is found and judged", false, grade.note(), null, task.points()));
    } else if (tests.isEmpty()) {
      task.checks()
          .forEach(
              check -> tests.add(test(check.name(), false, grade.reasons(), null, check.points())));
    }
    return new JsonObject()
        .put("score", judgement.outcome().earnedSoFar())
        .put("output", text.overview() + (grade.score() == null ? NOT_FINAL : ""))
        .put("output_format", "text")
        .put("test_output_format", "text")
        .put("test_name_format", "text")
        .put(
            "extra_data",
            new JsonObject().put("flagged", grade.flagged()).put("note", grade.note()))
        .put("tests", tests);
  }

  private static JsonObject test(
      String name, boolean passed, String output, @Nullable BigDecimal earned, BigDecimal points) {
    return new JsonObject()
        .put("name", name)
        .put("name_format", "text")
        .put("status", passed ? "passed" : "failed")
        .put("output", output)
        .put("output_format", "text")
        .put("score", earned == null ? BigDecimal.ZERO : earned)
        .put("max_score", points);
  }
}
