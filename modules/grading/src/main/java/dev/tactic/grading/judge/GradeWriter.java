package dev.tactic.grading.judge;

import dev.tactic.analysis.Mistake;
import dev.tactic.analysis.Refutation;
import dev.tactic.analysis.SeatResult;
import dev.tactic.analysis.assignment.Finding;
import dev.tactic.game.Mark;
import dev.tactic.grading.judge.Grade.CheckGrade;
import dev.tactic.grading.judge.Grade.LostGame;
import dev.tactic.grading.judge.Grade.SeatGrade;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.views.text.PlainText;
import dev.tactic.views.text.Wording;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Sums a judgement up as a {@link Grade}. */
public final class GradeWriter {
  private static final int LONGEST_SENTENCE = 300;
  private static final int LONGEST_MESSAGE = 1500;
  private static final int MOST_CONCERNS = 5;

  /** A row is shorter without it, and the student's page has it. */
  private static final Pattern AT_POSITION = Pattern.compile(" \\(at [xo./]+\\)");

  private GradeWriter() {}

  public static Grade of(Judgement judgement, Task task) {
    Judgement.Outcome outcome = judgement.outcome();
    List<SeatGrade> seats =
        task.seats().stream().flatMap(mark -> seat(mark, outcome).stream()).toList();
    List<CheckGrade> checks =
        task.assignment() == null
            ? List.of()
            : outcome.parts().stream().map(GradeWriter::check).toList();
    List<Diagnostic> errors = outcome.loadErrors();
    String loadError =
        errors.isEmpty()
            ? null
            : sentence(errors.get(0).location() + ": " + errors.get(0).message());

    List<String> reasons = new ArrayList<>();
    if (outcome.unjudged() != null) {
      reasons.add(sentence(outcome.unjudged().reason()));
    } else {
      reasons.addAll(checks.isEmpty() ? aboutSeats(seats) : aboutChecks(outcome.parts()));
    }
    if (loadError != null) {
      int count = errors.size();
      reasons.add(
          (count == 1 ? "A load error: " : count + " load errors, the first: ") + loadError);
    }
    List<String> note = new ArrayList<>(reasons);
    List<String> guess = outcome.guess().isEmpty() ? List.of() : List.of(outcome.guess());
    for (List<String> more :
        List.of(judgement.advice(), judgement.concerns(), guess, judgement.remarks())) {
      more.stream().limit(MOST_CONCERNS).map(GradeWriter::sentence).forEach(note::add);
    }
    return new Grade(
        judgement.student(),
        judgement.file(),
        seats,
        checks,
        outcome.score(),
        outcome.score() == null || loadError != null || !judgement.concerns().isEmpty(),
        loadError,
        outcome.entry() == null ? "" : outcome.entry().kind().toString(),
        String.join(" ", reasons),
        String.join(" ", note),
        CodeFingerprint.of(judgement.sources(), task.handedOut()));
  }

  private static Optional<SeatGrade> seat(Mark mark, Judgement.Outcome outcome) {
    Judgement.Unjudged unjudged = outcome.unjudged();
    if (unjudged != null) {
      boolean missing = unjudged.label().equals(Judgement.Unjudged.NO_PLAYER);
      Standing standing = missing ? Standing.MISSING : Standing.UNDECIDED;
      return Optional.of(
          new SeatGrade(mark, unjudged.label(), standing, sentence(unjudged.reason()), null));
    }
    Optional<SeatResult> result =
        outcome.seats().stream().filter(each -> each.seat() == mark).findFirst();
    if (result.isEmpty()
        && outcome.reports().stream().anyMatch(report -> report.notOffered().contains(mark))) {
      return Optional.of(
          new SeatGrade(
              mark, "not-offered", Standing.EXCUSED, "not offered by its own game.", null));
    }
    return result.map(
        seat ->
            new SeatGrade(
                mark, seat.verdict().toString(), Standing.of(seat), summary(seat), game(seat)));
  }

  private static String summary(SeatResult seat) {
    String message = seat.message();
    return sentence(
        message == null ? seat.headline() : AT_POSITION.matcher(message).replaceFirst(""));
  }

  private static @Nullable LostGame game(SeatResult seat) {
    Refutation refutation = seat.refutation();
    if (refutation == null) {
      return null;
    }
    Mistake marked = refutation.diagnosis().marked();
    return new LostGame(
        refutation.game(),
        marked == null ? 0 : marked.ply(),
        marked == null ? List.of() : marked.better(),
        refutation.blunder() == null ? "" : refutation.blunder().idea().toString());
  }

  private static CheckGrade check(ScoredPart part) {
    String message = (part.finding().message() + " " + part.working()).strip();
    return new CheckGrade(
        part.name(),
        part.standing(),
        part.earned(),
        Wording.shortened(PlainText.line(message), LONGEST_MESSAGE));
  }

  private static List<String> aboutSeats(List<SeatGrade> seats) {
    if (seats.size() > 1
        && seats.get(0).standing() != Standing.PROVED
        && seats.get(0).summary().equals(seats.get(1).summary())) {
      return List.of("As x and o: " + seats.get(0).summary());
    }
    return seats.stream()
        .filter(seat -> seat.standing() != Standing.PROVED)
        .map(seat -> "As " + seat.mark() + ": " + seat.summary())
        .toList();
  }

  /** The names of the checks that were not passed. Each cause of a breakdown is said once. */
  private static List<String> aboutChecks(List<ScoredPart> parts) {
    List<String> failed = new ArrayList<>();
    List<String> undecided = new ArrayList<>();
    Set<String> causes = new LinkedHashSet<>();
    for (ScoredPart part : parts) {
      SeatResult seat = part.finding().seat();
      if (part.standing() != Standing.PROVED) {
        (part.earned() == null ? undecided : failed).add(part.name());
      }
      if (part.standing() == Standing.BROKEN || part.earned() == null) {
        causes.add(seat == null ? sentence(part.finding().message()) : summary(seat));
      }
    }
    List<String> reasons = new ArrayList<>();
    if (!failed.isEmpty()) {
      reasons.add(sentence("Failed: " + String.join(", ", failed)));
    }
    if (!undecided.isEmpty()) {
      reasons.add(sentence("Undecided: " + String.join(", ", undecided)));
    }
    causes.stream().limit(2).forEach(reasons::add);
    return reasons;
  }

  private static String sentence(String text) {
    return Finding.sentence(Wording.shortened(PlainText.line(text).strip(), LONGEST_SENTENCE));
  }
}
