package dev.tactic.grading.judge;

import dev.tactic.game.Mark;
import dev.tactic.grading.intake.Student;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What Tactic made of one submission, in brief. One is kept for every student, and stored with the
 * class's results, so a change to its fields is a change to that format.
 *
 * @param checks the assignment's, in its order
 * @param score null until every check has points
 * @param flagged whether the teacher should look at it, apart from marking by hand
 * @param loadError the first error while loading, if there was one
 * @param entry how the program was asked for its moves; empty where it was not
 * @param reasons for the student, why points were lost
 * @param note for the teacher, those reasons and all else that bears on the score
 * @param fingerprints two submissions that share one are the same but for names and layout
 */
public record Grade(
    Student student,
    String file,
    List<SeatGrade> seats,
    List<CheckGrade> checks,
    @Nullable BigDecimal score,
    boolean flagged,
    @Nullable String loadError,
    String entry,
    String reasons,
    String note,
    List<String> fingerprints) {

  /**
   * What became of one seat.
   *
   * @param verdict as JSON spells it, or {@code no-player}, {@code not-offered} or {@code
   *     not-submitted}
   * @param summary how it lost, or the cause of its verdict, in a line
   */
  public record SeatGrade(
      Mark mark, String verdict, Standing standing, String summary, @Nullable LostGame game) {
    public static final String NOT_OFFERED = "not-offered";
  }

  /**
   * The game that refutes a seat.
   *
   * @param markedPly the move to mark, from 1; 0 for none
   * @param better the cells that it should have taken there
   * @param idea what that move overlooked, as JSON spells it; empty if that is not known
   */
  public record LostGame(List<Integer> moves, int markedPly, List<Integer> better, String idea) {}

  /**
   * What became of one check.
   *
   * @param earned null where it is open
   * @param title what it asks, for a student; null in a folder from before version 3
   * @param seat for the goal of one seat, its verdict
   */
  public record CheckGrade(
      String name,
      Standing standing,
      @Nullable BigDecimal earned,
      String message,
      @Nullable String title,
      boolean starterPasses,
      @Nullable SeatGrade seat) {}

  public Grade {
    Objects.requireNonNull(student.name());
    seats = List.copyOf(seats);
    checks = List.copyOf(checks);
    fingerprints = List.copyOf(fingerprints);
  }

  /** For a student of the roster from whom nothing came. */
  public static Grade notSubmitted(Student student, TaskOutline task) {
    String note = "Sent nothing.";
    return new Grade(
        student,
        "",
        task.seats().stream()
            .map(mark -> new SeatGrade(mark, "not-submitted", Standing.MISSING, note, null))
            .toList(),
        task.checks().stream()
            .map(
                check ->
                    new CheckGrade(check.name(), Standing.MISSING, null, note, null, false, null))
            .toList(),
        null,
        false,
        null,
        "",
        "",
        note,
        List.of());
  }

  /**
   * Why these checks lost their points, or are undecided. What several have in common is said once.
   */
  public static List<String> reasons(List<CheckGrade> checks) {
    Map<String, Set<String>> seatsBySummary = new LinkedHashMap<>();
    List<String> failed = new ArrayList<>();
    List<String> undecided = new ArrayList<>();
    Set<String> causes = new LinkedHashSet<>();
    for (CheckGrade check : checks) {
      SeatGrade seat = check.seat();
      if (check.standing() == Standing.PROVED || check.standing() == Standing.MANUAL) {
        continue;
      }
      if (seat != null) {
        seatsBySummary
            .computeIfAbsent(seat.summary(), summary -> new LinkedHashSet<>())
            .add(seat.mark().toString());
      } else {
        (check.standing().losesPoints() ? failed : undecided).add(check.name());
        if (check.standing() != Standing.BEATEN) {
          causes.add(GradeWriter.sentence(check.message()));
        }
      }
    }
    List<String> reasons = new ArrayList<>();
    seatsBySummary.forEach(
        (summary, seats) -> reasons.add("As " + String.join(" and ", seats) + ": " + summary));
    if (!failed.isEmpty()) {
      reasons.add(GradeWriter.sentence("Failed: " + String.join(", ", failed)));
    }
    if (!undecided.isEmpty()) {
      reasons.add(GradeWriter.sentence("Undecided: " + String.join(", ", undecided)));
    }
    causes.stream()
        .filter(
            cause ->
                seatsBySummary.keySet().stream()
                    .noneMatch(summary -> cause.contains(summary.replaceFirst("\\.$", ""))))
        .limit(2)
        .forEach(reasons::add);
    return reasons;
  }

  /** The same, with other results of the checks. */
  public Grade with(List<CheckGrade> others) {
    return new Grade(
        student,
        file,
        seats,
        others,
        score,
        flagged,
        loadError,
        entry,
        reasons,
        note,
        fingerprints);
  }

  /** The same, with one more thing for the teacher to look at. */
  public Grade flagging(String concern) {
    String longer = (note + " " + concern).strip();
    return new Grade(
        student, file, seats, checks, score, true, loadError, entry, reasons, longer, fingerprints);
  }

  /** Nothing where the seat was not asked for. */
  public Optional<SeatGrade> seat(Mark mark) {
    return seats.stream().filter(seat -> seat.mark() == mark).findAny();
  }

  public Optional<CheckGrade> check(String name) {
    return checks.stream().filter(check -> check.name().equals(name)).findAny();
  }
}
