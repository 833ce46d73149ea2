package dev.tactic.grading.judge;

import dev.tactic.analysis.Monitor;
import dev.tactic.analysis.Report;
import dev.tactic.analysis.Verdict;
import dev.tactic.analysis.assignment.Credit;
import dev.tactic.analysis.assignment.Doubts;
import dev.tactic.analysis.assignment.LoadedSubmission;
import dev.tactic.analysis.assignment.MarkSheet;
import dev.tactic.analysis.assignment.Marker;
import dev.tactic.grading.intake.SentFiles;
import dev.tactic.grading.intake.Submission;
import dev.tactic.grading.judge.Judgement.Outcome;
import dev.tactic.grading.judge.Judgement.Unjudged;
import dev.tactic.players.Player;
import dev.tactic.players.PlayerEntry;
import dev.tactic.players.Program;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Source;
import dev.tactic.views.text.Listings;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Judges submissions, each on its caller's thread and with engines of its own. It never throws. */
public final class SubmissionJudge {
  private static final int MOST_NAMES = 5;

  /** What came of taking one file for the player. */
  private record Attempt(
      SentFiles.Program file, Outcome outcome, List<String> doubts, Listings listings) {
    /** A file that is judged without the one that loads it may lack predicates, and so err. */
    boolean errs() {
      return outcome.unjudged() != null
          || outcome.seats().stream().anyMatch(seat -> seat.verdict() == Verdict.ERROR);
    }
  }

  private final Task task;
  private final Monitor monitor;
  private final @Nullable Marker marker;
  private final Map<String, Optional<PlayerEntry.Kind>> looseFiles = new ConcurrentHashMap<>();

  public SubmissionJudge(Task task, Monitor monitor) {
    this.task = task;
    this.monitor = monitor;
    this.marker = task.assignment() == null ? null : new Marker(task.assignment()).monitor(monitor);
  }

  public Judgement judge(Submission submission) {
    try {
      return examine(submission, submission.read());
    } catch (RuntimeException | Error crash) {
      return Judgement.unfinished(
          submission.student(),
          crash instanceof OutOfMemoryError ? "Java ran out of memory" : crash.toString());
    }
  }

  private Judgement examine(Submission submission, SentFiles files) {
    List<String> concerns = new ArrayList<>(files.problems());
    List<String> remarks = new ArrayList<>(submission.late() ? List.of("Marked late.") : List.of());
    if (files.programs().isEmpty()) {
      return new Judgement(
          submission.student(),
          files.others().isEmpty() ? "" : files.others().get(0),
          Outcome.without(
              Unjudged.noPlayer("No player found: " + whatCameInstead(files)), List.of()),
          List.of(),
          new Listings(),
          concerns,
          remarks,
          List.of());
    }
    SubmissionFinder finder = new SubmissionFinder(task, submission, files, looseFiles);
    CandidateFiles candidates = CandidateFiles.among(files.programs(), task, finder);
    Attempt best = attempt(candidates.toJudge().get(0), finder);
    for (int i = 1; i < candidates.toJudge().size() && best.errs(); i++) {
      Attempt other = attempt(candidates.toJudge().get(i), finder);
      boolean firstPlayer = best.outcome.unjudged() != null && other.outcome.unjudged() == null;
      best = firstPlayer || !other.errs() ? other : best;
    }
    concerns.addAll(best.doubts);
    if (!candidates.rivals().isEmpty()) {
      concerns.add(
          "A player is also defined in " + some(candidates.rivals()) + ", which was not graded.");
    }
    if (finder.borrowedStrategy().isPresent()) {
      concerns.add(
          "It loads "
              + finder.borrowedStrategy().get()
              + ", which chooses moves and lies beside it in the class's folder.");
    } else if (finder.borrowed()) {
      remarks.add("It loads a shared file that lies beside it in the class's folder.");
    }
    List<Source> loaded = new ArrayList<>(List.of(best.file.source()));
    List<String> paths = best.listings.paths();
    files.programs().stream()
        .map(SentFiles.Program::source)
        .filter(source -> paths.contains(source.path()) && !loaded.contains(source))
        .forEach(loaded::add);
    return new Judgement(
        submission.student(),
        best.file.name(),
        best.outcome,
        loaded,
        best.listings,
        concerns,
        remarks,
        withFullStop(best, finder).stream().toList());
  }

  private Attempt attempt(SentFiles.Program file, SubmissionFinder finder) {
    Listings listings = new Listings();
    listings.addAll(task.loading().starters());
    if (marker != null) {
      MarkSheet sheet = marker.mark(file.source(), listings.watching(finder));
      listings.add(sheet.submission().program().source());
      return new Attempt(file, Outcome.of(sheet), sheet.doubts(), listings);
    }
    listings.add(file.source());
    Program program = task.loading().program(file.source(), listings.watching(finder));
    LoadedSubmission loaded = LoadedSubmission.of(program, task.board());
    List<String> doubts = new ArrayList<>(loaded.doubts());
    Player player = loaded.player();
    if (player == null) {
      Outcome none = Outcome.without(Unjudged.noPlayer(loaded.lack()), loaded.diagnostics());
      return new Attempt(file, none, doubts, listings);
    }
    Report report = task.verifiers().get().diagnose(true).monitor(monitor).verify(player);
    doubts.addAll(Doubts.about(report));
    return new Attempt(file, Outcome.of(report, task.scoring()), doubts, listings);
  }

  /** What the file would score but for one missing full stop. The score itself stays as it is. */
  private Optional<String> withFullStop(Attempt asSent, SubmissionFinder finder) {
    List<Diagnostic> errors = asSent.outcome.loadErrors();
    BigDecimal score = asSent.outcome.score();
    if (errors.isEmpty() || (score != null && score.compareTo(task.scoring().points()) == 0)) {
      return Optional.empty();
    }
    SentFiles.Program file = asSent.file;
    return MissingStop.near(file.source(), errors.get(0).location().line())
        .flatMap(
            stop -> {
              var mended = new SentFiles.Program(file.name(), stop.mended(), file.upload());
              return Optional.ofNullable(attempt(mended, finder).outcome.score())
                  .map(
                      would ->
                          ("With a full stop at the end of line " + stop.line())
                              + (" it would score " + Credit.text(would) + "."));
            });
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
