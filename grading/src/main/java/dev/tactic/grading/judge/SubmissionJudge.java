package dev.tactic.grading.judge;

import dev.tactic.analysis.Monitor;
import dev.tactic.analysis.Report;
import dev.tactic.analysis.Verdict;
import dev.tactic.grading.intake.SentFiles;
import dev.tactic.grading.intake.Submission;
import dev.tactic.grading.judge.Judgement.Unjudged;
import dev.tactic.grading.judge.Judgement.Verified;
import dev.tactic.players.NoPlayer;
import dev.tactic.players.Players;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.views.text.Listings;
import java.util.ArrayList;
import java.util.List;

/** Judges one submission, on one thread and with engines of its own. It never throws. */
public final class SubmissionJudge {
  private static final int MOST_NAMES = 5;

  private record Finding(String file, Judgement.Outcome outcome, List<Diagnostic> diagnostics) {
    /** A file that is judged without the one that loads it may lack predicates, and so err. */
    boolean errs() {
      return !(outcome instanceof Verified verified)
          || verified.report().seats().stream().anyMatch(seat -> seat.verdict() == Verdict.ERROR);
    }
  }

  private final Task assignment;
  private final Submission submission;
  private final Monitor monitor;
  private final List<String> concerns = new ArrayList<>();
  private final List<String> remarks = new ArrayList<>();

  private SubmissionJudge(Task assignment, Submission submission, Monitor monitor) {
    this.assignment = assignment;
    this.submission = submission;
    this.monitor = monitor;
  }

  public static Judgement judge(Task assignment, Submission submission, Monitor monitor) {
    SubmissionJudge judge = new SubmissionJudge(assignment, submission, monitor);
    Finding finding;
    try {
      finding = judge.examine(submission.read());
    } catch (RuntimeException | Error crash) {
      String cause =
          crash instanceof OutOfMemoryError ? "Java ran out of memory" : crash.toString();
      finding =
          new Finding(
              "",
              new Unjudged(Verdict.UNDECIDED.toString(), "Tactic could not finish: " + cause),
              List.of());
    }
    if (submission.late()) {
      judge.remarks.add("Marked late.");
    }
    return new Judgement(
        submission.student(),
        finding.file,
        finding.outcome,
        finding.diagnostics,
        judge.concerns,
        judge.remarks);
  }

  private Finding examine(SentFiles files) {
    concerns.addAll(files.problems());
    if (files.programs().isEmpty()) {
      String file = files.others().isEmpty() ? "" : files.others().get(0);
      return new Finding(file, noPlayer(whatCameInstead(files)), List.of());
    }
    SubmissionFinder finder = new SubmissionFinder(assignment, submission, files);
    CandidateFiles candidates = CandidateFiles.among(files.programs(), assignment, finder);
    Finding finding = verify(candidates.toJudge().get(0), finder);
    for (int i = 1; i < candidates.toJudge().size() && finding.errs(); i++) {
      Finding other = verify(candidates.toJudge().get(i), finder);
      finding = other.errs() ? finding : other;
    }
    if (!candidates.rivals().isEmpty()) {
      concerns.add(
          "A player is also defined in " + some(candidates.rivals()) + ", which was not graded.");
    }
    if (finder.borrowed()) {
      remarks.add("It loads a shared file that lies beside it in the class's folder.");
    }
    return finding;
  }

  private Finding verify(SentFiles.Program file, SubmissionFinder finder) {
    Listings listings = new Listings();
    listings.add(file.source());
    listings.addAll(assignment.starters());
    try {
      Report report =
          assignment
              .verifiers()
              .get()
              .monitor(monitor)
              .verify(Players.load(assignment.program(file.source(), listings.watching(finder))));
      return new Finding(file.name(), new Verified(report, listings), report.diagnostics());
    } catch (NoPlayer missing) {
      return new Finding(file.name(), noPlayer(missing.getMessage()), missing.diagnostics());
    }
  }

  private static Unjudged noPlayer(String reason) {
    return new Unjudged(Unjudged.NO_PLAYER, "No player found: " + reason);
  }

  private static String whatCameInstead(SentFiles files) {
    if (!files.others().isEmpty()) {
      return "the submission holds no Prolog file, only " + some(files.others()) + ".";
    }
    return files.problems().isEmpty() ? "the submission is empty." : "no file could be read.";
  }

  private static String some(List<String> names) {
    return names.size() <= MOST_NAMES
        ? String.join(", ", names)
        : String.join(", ", names.subList(0, MOST_NAMES))
            + " and "
            + (names.size() - MOST_NAMES)
            + " more";
  }
}
