package dev.tactic.grading.judge;

import dev.tactic.analysis.Mistake;
import dev.tactic.analysis.Refutation;
import dev.tactic.analysis.Report;
import dev.tactic.analysis.SeatResult;
import dev.tactic.analysis.assignment.CheckResult;
import dev.tactic.analysis.assignment.Finding;
import dev.tactic.analysis.assignment.Requirement;
import dev.tactic.game.Mark;
import dev.tactic.grading.judge.Grade.CheckGrade;
import dev.tactic.grading.judge.Grade.LostGame;
import dev.tactic.grading.judge.Grade.SeatGrade;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.views.text.PlainText;
import dev.tactic.views.text.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Sums a judgement up as a {@link Grade}. */
public final class GradeWriter {
  private static final int LONGEST_SENTENCE = 300;
  private static final int LONGEST_MESSAGE = 1500;
  private static final int MOST_CONCERNS = 5;

  /** A row is shorter without it, and the student's page has it. */
  private static final Pattern AT_POSITION = Pattern.compile(" \\(in position [xo./]+\\)");

  private GradeWriter() {}

  public static Grade of(Judgement judgement, Task task) {
    Judgement.Outcome outcome = judgement.outcome();
    List<SeatGrade> seats =
        task.assignment().seats().stream().flatMap(mark -> seat(mark, outcome).stream()).toList();
    List<CheckGrade> checks =
        outcome.checks().stream().map(result -> check(result, outcome)).toList();
    List<Diagnostic> errors = outcome.loadErrors();
    String loadError =
        errors.isEmpty()
            ? null
            : sentence(errors.get(0).location() + ": " + errors.get(0).message());

    List<String> reasons = new ArrayList<>();
    if (outcome.unjudged() != null) {
      reasons.add(sentence(outcome.unjudged().reason()));
    } else {
      reasons.addAll(Grade.reasons(checks));
    }
    if (loadError != null) {
      int count = errors.size();
      reasons.add(
          (count == 1 ? "A load error: " : count + " load errors, the first: ") + loadError);
    }
    List<String> note = new ArrayList<>(reasons);
    List<String> guess = outcome.guess().isEmpty() ? List.of() : List.of(outcome.guess());
    for (List<String> more :
        List.of(
            judgement.forTheTeacher(),
            judgement.concerns(),
            remedies(outcome, task),
            guess,
            judgement.remarks())) {
      more.stream().limit(MOST_CONCERNS).map(GradeWriter::sentence).forEach(note::add);
    }
    return new Grade(
        judgement.student(),
        judgement.file(),
        seats,
        checks,
        CheckResult.score(outcome.checks()),
        isOpen(outcome)
            || loadError != null
            || !judgement.concerns().isEmpty()
            || !judgement.forTheTeacher().isEmpty(),
        loadError,
        outcome.entry() == null ? "" : outcome.entry().kind().toString(),
        String.join(" ", reasons),
        String.join(" ", note),
        CodeFingerprint.of(judgement.sources(), task.handedOut()));
  }

  private static boolean isOpen(Judgement.Outcome outcome) {
    return outcome.checks().stream()
        .anyMatch(result -> result.earned() == null && !result.check().byHand());
  }

  /** What would let Tactic decide, where that is known. */
  private static List<String> remedies(Judgement.Outcome outcome, Task task) {
    return outcome.reports().stream()
        .filter(report -> !report.isForTwoPeople())
        .flatMap(report -> report.notOffered().stream())
        .filter(seat -> isOpen(outcome))
        .limit(1)
        .map(
            seat ->
                "If one seat is enough, "
                    + (task.assignment().file() == null
                        ? "`--as " + seat.opponent() + "`"
                        : "a goal for the seat `either`")
                    + " settles it.")
        .toList();
  }

  private static CheckGrade check(CheckResult result, Judgement.Outcome outcome) {
    SeatResult decided = result.finding().seat();
    Mark asked =
        result.check().requirement() instanceof Requirement.MeetsGoal goal ? goal.seat() : null;
    SeatGrade seat =
        asked == null ? null : decided == null ? seat(asked, outcome).orElse(null) : seat(decided);
    return new CheckGrade(
        result.check().name(),
        seat == null ? Standing.of(result) : seat.standing(),
        result.earned(),
        Wording.shortened(PlainText.line(result.message()), LONGEST_MESSAGE),
        result.check().title(),
        result.starterPasses(),
        seat);
  }

  private static Optional<SeatGrade> seat(Mark mark, Judgement.Outcome outcome) {
    Judgement.Unjudged unjudged = outcome.unjudged();
    if (unjudged != null) {
      boolean missing = unjudged.label().equals(Judgement.Unjudged.NO_PLAYER);
      return Optional.of(
          new SeatGrade(
              mark,
              unjudged.label(),
              missing ? Standing.MISSING : Standing.UNDECIDED,
              sentence(unjudged.reason()),
              null));
    }
    if (outcome.reports().stream().anyMatch(Report::isForTwoPeople)) {
      return Optional.of(
          new SeatGrade(
              mark, Judgement.Unjudged.NO_PLAYER, Standing.MISSING, "no player was found.", null));
    } else if (outcome.reports().stream().anyMatch(report -> report.notOffered().contains(mark))) {
      return Optional.of(
          new SeatGrade(
              mark,
              SeatGrade.NOT_OFFERED,
              Standing.UNDECIDED,
              "not offered by its own game.",
              null));
    }
    return outcome.seats().stream()
        .filter(each -> each.seat() == mark)
        .findFirst()
        .map(GradeWriter::seat);
  }

  private static SeatGrade seat(SeatResult seat) {
    return new SeatGrade(
        seat.seat(), seat.verdict().toString(), Standing.of(seat), summary(seat), game(seat));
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

  static String sentence(String text) {
    return Finding.sentence(Wording.shortened(PlainText.line(text).strip(), LONGEST_SENTENCE));
  }
}
