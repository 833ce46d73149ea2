package dev.tactic.grading.gradebook;

import dev.tactic.analysis.assignment.Credit;
import dev.tactic.analysis.assignment.Finding;
import dev.tactic.grading.intake.Student;
import dev.tactic.grading.judge.Grade;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One student as the reports show them: Tactic's grade, with the teacher's review applied. */
public record ClassRow(StudentEntry entry, @Nullable Review review) {
  public Grade grade() {
    return entry.grade();
  }

  public Student student() {
    return entry.student();
  }

  /** Whether the score is the teacher's own. */
  public boolean reviewed() {
    return review != null && review.score() != null;
  }

  /** The score that counts; null where there is none yet. */
  public @Nullable BigDecimal score() {
    return review != null && review.score() != null ? review.score() : grade().score();
  }

  /** The teacher's words to the student; empty where there are none. */
  public String comment() {
    return review == null ? "" : review.comment();
  }

  /** Whether it still waits for the teacher. A review of it, even a mere comment, ends that. */
  public boolean flagged() {
    return grade().flagged() && (review == null || score() == null);
  }

  public String note() {
    List<String> parts = new ArrayList<>();
    if (reviewed()) {
      BigDecimal own = grade().score();
      parts.add(
          "Marked by the teacher"
              + (own == null ? "." : "; Tactic gave " + Credit.text(own) + "."));
    }
    if (!comment().isEmpty()) {
      parts.add(Finding.sentence("Comment: " + comment()));
    }
    parts.add(grade().note());
    return String.join(" ", parts).strip();
  }
}
