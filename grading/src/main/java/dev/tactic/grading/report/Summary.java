package dev.tactic.grading.report;

import dev.tactic.game.Mark;
import dev.tactic.game.text.Numbers;
import dev.tactic.grading.judge.Grade;
import dev.tactic.views.json.JsonObject;
import dev.tactic.views.text.PlainText;
import dev.tactic.views.text.Style;
import dev.tactic.views.text.StyledLine;
import java.util.ArrayList;
import java.util.List;

/** What grading prints: the counts, and the rows that the teacher should look at. */
public final class Summary {
  private static final int MOST_FLAGGED_SHOWN = 20;

  private Summary() {}

  public static List<StyledLine> lines(List<Grade> grades, boolean everyone) {
    ClassStatistics tally = ClassStatistics.of(grades);
    List<StyledLine> lines = new ArrayList<>();
    lines.add(
        StyledLine.of(Style.STRONG, "Graded " + Numbers.counted(grades.size(), "submission"))
            .add(
                ": "
                    + tally.proved()
                    + " proved, "
                    + tally.refuted()
                    + " refuted, "
                    + tally.unscored()
                    + " without a score."));
    List<Grade> flagged = grades.stream().filter(Grade::flagged).toList();
    if (everyone) {
      grades.forEach(grade -> lines.add(line(grade)));
    } else if (!flagged.isEmpty()) {
      lines.add(StyledLine.of(Style.DOUBT, "To look at: " + flagged.size()));
      flagged.stream().limit(MOST_FLAGGED_SHOWN).forEach(grade -> lines.add(line(grade)));
      if (flagged.size() > MOST_FLAGGED_SHOWN) {
        lines.add(StyledLine.of("  and " + (flagged.size() - MOST_FLAGGED_SHOWN) + " more"));
      }
    }
    return lines;
  }

  /** The columns of {@code grades.csv}, and {@code flagged}. */
  public static JsonObject json(Grade grade) {
    return new JsonObject()
        .put("student", grade.student().name())
        .put("id", grade.student().id())
        .put("file", grade.file())
        .put("x", grade.verdict(Mark.X))
        .put("o", grade.verdict(Mark.O))
        .put("score", grade.score())
        .put("note", grade.note())
        .put("flagged", grade.flagged());
  }

  private static StyledLine line(Grade grade) {
    return StyledLine.of(Style.STRONG, "  " + PlainText.line(grade.student().name()))
        .add(" (" + (grade.score() == null ? "no score" : grade.scoreText()) + ") " + grade.note());
  }
}
