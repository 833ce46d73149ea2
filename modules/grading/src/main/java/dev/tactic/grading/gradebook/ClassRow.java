package dev.tactic.grading.gradebook;

import dev.tactic.analysis.assignment.Credit;
import dev.tactic.analysis.assignment.Finding;
import dev.tactic.grading.intake.Student;
import dev.tactic.grading.judge.Grade;
import dev.tactic.grading.judge.Standing;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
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

  /** The teacher's words to the student; empty where there are none. */
  public String comment() {
    return review == null ? "" : review.comment();
  }

  /** The score that counts; null until the teacher sets it, or every check has points. */
  public @Nullable BigDecimal score() {
    if (review != null && review.score() != null) {
      return review.score();
    }
    if (set().isEmpty()) {
      return grade().score();
    }
    return grade().checks().stream().allMatch(check -> earned(check) != null) ? soFar() : null;
  }

  /** A check's points: the teacher's, or else Tactic's. */
  public @Nullable BigDecimal earned(Grade.CheckGrade check) {
    return review != null && isSet(check) ? review.points().get(check.name()) : check.earned();
  }

  public boolean isSet(Grade.CheckGrade check) {
    return review != null && review.points().containsKey(check.name());
  }

  /** The checks whose points the teacher gave. */
  public List<Grade.CheckGrade> set() {
    return grade().checks().stream().filter(this::isSet).toList();
  }

  /** The checks that a submission's score still waits for. */
  public List<Grade.CheckGrade> open() {
    return score() != null || !entry.submitted()
        ? List.of()
        : grade().checks().stream().filter(check -> earned(check) == null).toList();
  }

  private BigDecimal soFar() {
    return grade().checks().stream()
        .map(this::earned)
        .filter(Objects::nonNull)
        .reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  /** Whether it waits for the teacher in any way. */
  public boolean flagged() {
    return inDoubt() || !open().isEmpty();
  }

  /**
   * Whether it waits for more than marking by hand. A review, even a mere comment, ends that once
   * nothing is undecided.
   */
  public boolean inDoubt() {
    boolean looked =
        reviewed() || !comment().isEmpty() || set().stream().anyMatch(ClassRow::isTactics);
    return grade().flagged() && (!looked || open().stream().anyMatch(ClassRow::isTactics));
  }

  private static boolean isTactics(Grade.CheckGrade check) {
    return check.standing() != Standing.MANUAL;
  }

  /** For the student, why points were lost. What the teacher has overruled is left out. */
  public String reasons() {
    if (reviewed()) {
      return "";
    }
    return set().stream().noneMatch(ClassRow::isTactics)
        ? grade().reasons()
        : String.join(
            " ", Grade.reasons(grade().checks().stream().filter(check -> !isSet(check)).toList()));
  }

  /** As in {@code report 15, style 4}; empty where the teacher gave no check's points. */
  public String pointsSet() {
    return set().stream()
        .map(check -> check.name() + " " + Credit.text(Objects.requireNonNull(earned(check))))
        .collect(Collectors.joining(", "));
  }

  public String note() {
    List<String> parts = new ArrayList<>();
    if (reviewed()) {
      BigDecimal own = grade().score();
      parts.add(
          "Marked by the teacher"
              + (own == null ? "." : "; Tactic gave " + Credit.text(own) + "."));
    } else if (!set().isEmpty()) {
      parts.add("From the teacher: " + pointsSet() + ".");
    }
    if (!comment().isEmpty()) {
      parts.add(Finding.sentence("Comment: " + comment()));
    }
    parts.add(grade().note());
    List<String> open = open().stream().map(Grade.CheckGrade::name).toList();
    if (!open.isEmpty()) {
      parts.add(
          Credit.text(soFar())
              + " points so far. Give "
              + (open.size() > 1 && open.size() == grade().checks().size()
                  ? "a score"
                  : "the points for " + String.join(", ", open))
              + " in "
              + Reviews.FILE
              + ".");
    }
    return parts.stream().filter(part -> !part.isEmpty()).collect(Collectors.joining(" "));
  }
}
