package dev.tactic.grading.judge;

import dev.tactic.game.Mark;
import dev.tactic.grading.intake.Student;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What Tactic made of one submission, in brief. One is kept for every student, and stored with the
 * class's results, so a change to its fields is a change to that format.
 *
 * @param checks the assignment's, in its order; none where nothing could be tried
 * @param score null where the teacher has to decide
 * @param flagged whether the teacher should look at it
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
      Mark mark, String verdict, Standing standing, String summary, @Nullable LostGame game) {}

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
   * @param earned null where it is undecided
   */
  public record CheckGrade(
      String name, Standing standing, @Nullable BigDecimal earned, String message) {}

  public Grade {
    Objects.requireNonNull(student.name());
    seats = List.copyOf(seats);
    checks = List.copyOf(checks);
    fingerprints = List.copyOf(fingerprints);
  }

  /** For a student of the roster from whom nothing came. */
  public static Grade notSubmitted(Student student, List<Mark> seats) {
    String note = "Sent nothing.";
    return new Grade(
        student,
        "",
        seats.stream()
            .map(mark -> new SeatGrade(mark, "not-submitted", Standing.MISSING, note, null))
            .toList(),
        List.of(),
        null,
        false,
        null,
        "",
        "",
        note,
        List.of());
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
