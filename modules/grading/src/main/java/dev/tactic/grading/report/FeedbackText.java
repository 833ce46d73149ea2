package dev.tactic.grading.report;

import dev.tactic.analysis.assignment.CheckResult;
import dev.tactic.analysis.assignment.Credit;
import dev.tactic.grading.judge.Judgement;
import dev.tactic.grading.judge.TaskOutline;
import dev.tactic.views.assignment.FindingText;
import dev.tactic.views.text.PlainText;
import dev.tactic.views.text.StyledLine;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** A student's feedback as plain text: what the terminal says, less the mend. */
public record FeedbackText(Judgement judgement, TaskOutline task) {
  private static final int WIDTH = 80;

  /** All of it but the score, which a review may change. */
  public String whole() {
    StringJoiner text = new StringJoiner("\n\n").add(overview());
    for (CheckResult part : judgement.outcome().checks()) {
      BigDecimal earned = part.earned();
      text.add(
          (part.check().name() + " (" + (earned == null ? "?" : Credit.text(earned)))
              + (" of " + Credit.text(part.check().points()) + ")\n" + reason(part)));
    }
    return text.toString();
  }

  /** What was graded and how, and what there is to say about the files. */
  String overview() {
    Judgement.Outcome outcome = judgement.outcome();
    List<String> lines = new ArrayList<>();
    lines.add(("Graded " + judgement.file()).strip() + " on " + task.description() + ".");
    if (outcome.entry() != null) {
      lines.add(outcome.entry().description());
    }
    if (outcome.unjudged() != null) {
      lines.add(outcome.unjudged().reason());
    }
    LoadNote.of(judgement).forEach(note -> lines.add(note.toString()));
    return PlainText.of(String.join("\n", lines));
  }

  /** Why one check earned what it did. */
  String reason(CheckResult part) {
    List<StyledLine> lines =
        new ArrayList<>(
            new FindingText(judgement.outcome().reports(), judgement.listings(), WIDTH, WIDTH)
                .lines(part.finding(), part.working()));
    if (part.starterPasses()) {
      lines.add(StyledLine.of("  The starter code alone passes this check."));
    }
    return lines.stream().map(StyledLine::toString).collect(Collectors.joining("\n"));
  }
}
