package dev.tactic.grading.report;

import dev.tactic.analysis.SeatResult;
import dev.tactic.grading.judge.Grade;
import dev.tactic.grading.judge.Judgement;
import dev.tactic.grading.judge.Scoring;
import dev.tactic.grading.judge.Task;
import dev.tactic.views.json.JsonObject;
import dev.tactic.views.text.PlainText;
import dev.tactic.views.text.StyledLine;
import dev.tactic.views.text.VerdictText;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Gradescope's {@code results.json}. Every format is {@code text}, so a program's words are never
 * markup. Gradescope needs a score, so an open question counts 0 and says that it is open.
 */
public final class GradescopeJson {
  private static final int WIDTH = 80;

  private GradescopeJson() {}

  public static JsonObject of(Judgement judgement, Grade grade, Task assignment) {
    List<JsonObject> tests = new ArrayList<>();
    if (judgement.outcome() instanceof Judgement.Verified verified) {
      VerdictText text = new VerdictText(verified.report(), verified.listings(), WIDTH, WIDTH);
      for (SeatResult seat : judgement.seats()) {
        tests.add(test(seat, text, assignment.scoring()));
      }
    } else {
      tests.add(
          test("A player is found and judged", false, grade.note())
              .put("score", 0)
              .put("max_score", assignment.scoring().points()));
    }
    return new JsonObject()
        .put("score", assignment.scoring().total(judgement.seats()))
        .put("output", overview(judgement, grade, assignment))
        .put("output_format", "text")
        .put("test_output_format", "text")
        .put("test_name_format", "text")
        .put(
            "extra_data",
            new JsonObject().put("flagged", grade.flagged()).put("note", grade.note()))
        .put("tests", tests);
  }

  private static JsonObject test(SeatResult seat, VerdictText text, Scoring scoring) {
    String output =
        text.lines(seat).stream().map(StyledLine::toString).collect(Collectors.joining("\n"));
    List<SeatResult> seats = text.report().seats();
    return test(
            "As " + seat.seat() + ": " + seat.goal(), seat.proved() || seat.unavoidable(), output)
        .put("score", scoring.earned(seat, seats))
        .put("max_score", scoring.share(seat, seats));
  }

  private static JsonObject test(String name, boolean passed, String output) {
    return new JsonObject()
        .put("name", name)
        .put("name_format", "text")
        .put("status", passed ? "passed" : "failed")
        .put("output", output)
        .put("output_format", "text");
  }

  private static String overview(Judgement judgement, Grade grade, Task assignment) {
    List<String> lines = new ArrayList<>();
    lines.add(
        (grade.file().isEmpty() ? "Graded" : "Graded " + grade.file())
            + " on "
            + assignment.description()
            + ".");
    if (grade.score() == null) {
      lines.add("This score is not final: your teacher has to review what could not be decided.");
    }
    StudentPage.messages(judgement).forEach(message -> lines.add(message.toString()));
    return PlainText.of(String.join("\n", lines));
  }
}
