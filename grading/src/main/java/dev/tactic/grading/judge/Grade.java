package dev.tactic.grading.judge;

import dev.tactic.analysis.Refutation;
import dev.tactic.analysis.SeatResult;
import dev.tactic.analysis.Verdict;
import dev.tactic.game.Mark;
import dev.tactic.grading.intake.Student;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.views.text.PlainText;
import dev.tactic.views.text.Wording;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One row of the class's results. It is small, since one is kept for every student.
 *
 * @param score null where the teacher has to decide
 * @param flagged whether the teacher should look at it
 * @param loadError the first error while loading, if there was one
 */
public record Grade(
    Student student,
    String file,
    List<Seat> seats,
    @Nullable BigDecimal score,
    boolean flagged,
    @Nullable String loadError,
    String note) {
  private static final int LONGEST_SENTENCE = 300;
  private static final int MOST_CONCERNS = 5;

  /** A row is shorter without it, and the student's page has it. */
  private static final Pattern AT_POSITION = Pattern.compile(" \\(at [xo./]+\\)");

  /**
   * What became of one seat.
   *
   * @param verdict as JSON spells it, or {@code no-player}
   * @param summary how it lost, or the cause of its verdict, in a line
   */
  public record Seat(
      Mark mark,
      String verdict,
      Standing standing,
      String summary,
      @Nullable Refutation refutation) {}

  /** What a verdict means for the student. */
  public enum Standing {
    PROVED,
    /** It is beaten, or plays worse than the goal asks. */
    BEATEN,
    /** It gives no legal move. */
    BROKEN,
    /** Perfect play fails the goal too. */
    EXCUSED,
    UNDECIDED,
    MISSING;

    public static Standing of(SeatResult seat) {
      return switch (seat.verdict()) {
        case PROVED -> PROVED;
        case UNDECIDED -> UNDECIDED;
        case ILLEGAL_MOVE, NO_MOVE, ERROR -> BROKEN;
        default -> seat.unavoidable() ? EXCUSED : BEATEN;
      };
    }
  }

  public static Grade of(Judgement judgement, Task assignment) {
    List<SeatResult> results = judgement.seats();
    boolean scored =
        results.stream().noneMatch(seat -> seat.verdict() == Verdict.UNDECIDED)
            && !results.stream().allMatch(SeatResult::unavoidable);
    List<Diagnostic> errors = judgement.loadErrors();
    String loadError =
        errors.isEmpty()
            ? null
            : sentence(errors.get(0).location() + ": " + errors.get(0).message());
    List<Seat> seats = seats(judgement, assignment);
    return new Grade(
        judgement.student(),
        judgement.file(),
        seats,
        scored ? assignment.scoring().total(results) : null,
        !scored || loadError != null || !judgement.concerns().isEmpty(),
        loadError,
        note(judgement, seats, loadError));
  }

  /** The seat's verdict, or nothing where the seat was not asked for. */
  public String verdict(Mark mark) {
    return seats.stream()
        .filter(seat -> seat.mark() == mark)
        .map(Seat::verdict)
        .findAny()
        .orElse("");
  }

  public String scoreText() {
    return score == null ? "" : Scoring.text(score);
  }

  private static List<Seat> seats(Judgement judgement, Task assignment) {
    Judgement.Unjudged unjudged = judgement.unjudged();
    if (unjudged == null) {
      return judgement.seats().stream().map(Grade::seat).toList();
    }
    Standing standing =
        unjudged.label().equals(Judgement.Unjudged.NO_PLAYER)
            ? Standing.MISSING
            : Standing.UNDECIDED;
    return assignment.seats().stream()
        .map(mark -> new Seat(mark, unjudged.label(), standing, sentence(unjudged.reason()), null))
        .toList();
  }

  private static Seat seat(SeatResult result) {
    String summary =
        result.message() == null
            ? result.headline()
            : AT_POSITION.matcher(result.message()).replaceFirst("");
    return new Seat(
        result.seat(),
        result.verdict().toString(),
        Standing.of(result),
        sentence(summary),
        result.refutation());
  }

  private static String note(Judgement judgement, List<Seat> seats, @Nullable String loadError) {
    List<String> parts = new ArrayList<>();
    if (judgement.unjudged() != null) {
      parts.add(seats.get(0).summary());
    } else if (seats.size() > 1
        && !judgement.seats().get(0).proved()
        && seats.get(0).summary().equals(seats.get(1).summary())) {
      parts.add("As x and o: " + seats.get(0).summary());
    } else {
      seats.stream()
          .filter(seat -> seat.standing() != Standing.PROVED)
          .forEach(seat -> parts.add("As " + seat.mark() + ": " + seat.summary()));
    }
    if (loadError != null) {
      int count = judgement.loadErrors().size();
      parts.add((count == 1 ? "A load error: " : count + " load errors, the first: ") + loadError);
    }
    judgement.concerns().stream().limit(MOST_CONCERNS).map(Grade::sentence).forEach(parts::add);
    judgement.remarks().stream().limit(MOST_CONCERNS).map(Grade::sentence).forEach(parts::add);
    return String.join(" ", parts);
  }

  private static String sentence(String text) {
    String line = Wording.shortened(PlainText.line(text).strip(), LONGEST_SENTENCE);
    return line.endsWith(".") || line.endsWith("?") ? line : line + ".";
  }
}
