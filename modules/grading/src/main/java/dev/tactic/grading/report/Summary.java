package dev.tactic.grading.report;

import dev.tactic.analysis.assignment.Credit;
import dev.tactic.game.text.Numbers;
import dev.tactic.grading.gradebook.ClassRow;
import dev.tactic.grading.judge.TaskOutline;
import dev.tactic.views.text.PlainText;
import dev.tactic.views.text.Style;
import dev.tactic.views.text.StyledLine;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** What grading prints: the counts, and the rows that the teacher should look at. */
public final class Summary {
  private static final int MOST_FLAGGED_SHOWN = 20;

  private Summary() {}

  public static List<StyledLine> lines(List<ClassRow> rows, TaskOutline task, boolean everyone) {
    ClassStatistics tally = ClassStatistics.of(rows, task.points());
    boolean byChecks = task.hasAssignmentFile();
    List<StyledLine> lines = new ArrayList<>();
    lines.add(
        StyledLine.of(Style.STRONG, "Graded " + Numbers.counted(tally.submitted(), "submission"))
            .add(": " + tally.proved() + (byChecks ? " with full marks, " : " proved, "))
            .add(tally.refuted() + (byChecks ? " with less, " : " refuted, "))
            .add(tally.unscored() + " without a score.")
            .add(tally.absent() == 0 ? "" : " " + tally.absent() + " sent nothing."));
    List<ClassRow> flagged = rows.stream().filter(ClassRow::inDoubt).toList();
    if (everyone) {
      rows.forEach(row -> lines.add(line(row)));
    } else if (!flagged.isEmpty()) {
      lines.add(StyledLine.of(Style.DOUBT, "To look at: " + flagged.size()));
      flagged.stream().limit(MOST_FLAGGED_SHOWN).forEach(row -> lines.add(line(row)));
      if (flagged.size() > MOST_FLAGGED_SHOWN) {
        lines.add(StyledLine.of("  and " + (flagged.size() - MOST_FLAGGED_SHOWN) + " more"));
      }
    }
    ClassFindings findings = new ClassFindings(rows, task);
    findings.oneSeat().ifPresent(advice -> lines.add(StyledLine.of(advice)));
    if (task.checks().stream().anyMatch(TaskOutline.Criterion::byHand)
        && !findings.toMark().isEmpty()) {
      lines.add(
          StyledLine.of(
              "Still to be marked: "
                  + findings.toMark().stream()
                      .map(open -> PlainText.line(open.name()) + " (" + open.rows().size() + ")")
                      .collect(Collectors.joining(", "))
                  + "."));
    }
    return lines;
  }

  private static StyledLine line(ClassRow row) {
    BigDecimal score = row.score();
    return StyledLine.of(Style.STRONG, "  " + PlainText.line(row.student().name()))
        .add(
            " ("
                + (score == null ? "no score" : Credit.text(score))
                + ") "
                + PlainText.line(row.note()));
  }
}
