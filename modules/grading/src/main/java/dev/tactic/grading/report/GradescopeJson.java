package dev.tactic.grading.report;

import dev.tactic.analysis.assignment.CheckResult;
import dev.tactic.grading.judge.Grade;
import dev.tactic.grading.judge.Judgement;
import dev.tactic.grading.judge.Standing;
import dev.tactic.grading.judge.TaskOutline;
import dev.tactic.views.json.JsonObject;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;

/**
 * Gradescope's {@code results.json}, with a test for each check. Every format is {@code text}, so a
 * program's words are never markup. Gradescope needs a score, so an open question counts 0 and says
 * that it is open.
 */
public final class GradescopeJson {
  private static final String NOT_FINAL =
      "\nThis score is not final: your teacher has yet to mark a part of it.";

  private GradescopeJson() {}

  public static JsonObject of(Judgement judgement, Grade grade, TaskOutline task) {
    FeedbackText text = new FeedbackText(judgement, task);
    List<CheckResult> checks = judgement.outcome().checks();
    return new JsonObject()
        .put("score", CheckResult.earnedSoFar(checks))
        .put("output", text.overview() + (grade.score() == null ? NOT_FINAL : ""))
        .put("output_format", "text")
        .put("test_output_format", "text")
        .put("test_name_format", "text")
        .put(
            "extra_data",
            new JsonObject()
                .put("flagged", grade.flagged() || grade.score() == null)
                .put("note", grade.note()))
        .putEach("tests", checks, result -> test(result, text));
  }

  private static JsonObject test(CheckResult result, FeedbackText text) {
    Standing standing = Standing.of(result);
    String status =
        standing == Standing.PROVED || standing == Standing.EXCUSED ? "passed" : "failed";
    return new JsonObject()
        .put("name", result.check().name())
        .put("name_format", "text")
        .optional("status", standing == Standing.MANUAL ? null : status)
        .optional("visibility", result.check().hidden() ? "hidden" : null)
        .put("output", text.reason(result))
        .put("output_format", "text")
        .put("score", Objects.requireNonNullElse(result.earned(), BigDecimal.ZERO))
        .put("max_score", result.check().points());
  }
}
