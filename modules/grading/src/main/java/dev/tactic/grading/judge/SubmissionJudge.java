package dev.tactic.grading.judge;

import dev.tactic.analysis.Monitor;
import dev.tactic.analysis.Report;
import dev.tactic.analysis.assignment.Credit;
import dev.tactic.analysis.assignment.Doubts;
import dev.tactic.analysis.assignment.Finding;
import dev.tactic.analysis.assignment.MarkSheet;
import dev.tactic.analysis.assignment.Marker;
import dev.tactic.files.UserError;
import dev.tactic.grading.intake.SentFiles;
import dev.tactic.grading.intake.Submission;
import dev.tactic.grading.judge.Judgement.Outcome;
import dev.tactic.grading.judge.Judgement.Unjudged;
import dev.tactic.players.Conduct;
import dev.tactic.players.PlayerEntry;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Source;
import dev.tactic.views.text.Listings;
import dev.tactic.views.text.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Judges submissions, each on its caller's thread and with engines of its own. */
public final class SubmissionJudge {

  private final Task task;
  private final Monitor monitor;
  private final Marker marker;
  private final Map<String, Optional<PlayerEntry.Kind>> looseFiles = new ConcurrentHashMap<>();
  private @Nullable ShippedCode shipped;

  public SubmissionJudge(Task task, Monitor monitor) {
    this.task = task;
    this.monitor = monitor;
    this.marker = new Marker(task.assignment()).monitor(monitor).compile(task.compile());
  }

  /** It never throws: what goes wrong is the judgement. */
  public Judgement judge(Submission submission, SentFiles files) {
    try {
      return examine(submission, files);
    } catch (RuntimeException | Error crash) {
      return Judgement.unfinished(
          submission.student(),
          task,
          monitor.cancelled()
              ? "it was interrupted."
              : crash instanceof OutOfMemoryError ? "Java ran out of memory" : crash.toString());
    }
  }

  /** Whether the files that a submission asked for when it was judged are still the same. */
  public boolean findsTheSame(
      Submission submission, SentFiles files, List<Judgement.Lookup> earlier) {
    return new SubmissionFinder(task, submission, files, looseFiles).repeats(earlier);
  }

  /**
   * The file that would be judged.
   *
   * @param concerns is told why another may be meant
   * @throws UserError if none may be Prolog
   */
  public SentFiles.Program choose(
      Submission submission, SentFiles files, Consumer<String> concerns) {
    files.problems().forEach(concerns);
    if (files.programs().isEmpty()) {
      throw new UserError(submission.student() + ": " + whatCameInstead(files));
    }
    if (files.programs().size() == 1) {
      return files.programs().get(0);
    }
    FileChoice choice = choose(files, new SubmissionFinder(task, submission, files, looseFiles));
    choice.concerns().forEach(concerns);
    return choice.taken().file;
  }

  private FileChoice choose(SentFiles files, SubmissionFinder finder) {
    return FileChoice.among(
        files,
        CandidateFiles.rounds(files, task, finder, monitor),
        file -> new Attempt(file, task.board(), marker, finder));
  }

  private Judgement examine(Submission submission, SentFiles files) {
    List<String> concerns = new ArrayList<>(files.problems());
    List<String> remarks = new ArrayList<>(submission.late() ? List.of("Marked late.") : List.of());
    if (files.programs().isEmpty()) {
      return new Judgement(
          submission.student(),
          files.others().isEmpty() ? "" : files.others().get(0),
          Outcome.without(Unjudged.noPlayer("No player found: " + whatCameInstead(files)), task),
          List.of(),
          new Listings(),
          concerns,
          remarks,
          List.of(),
          List.of());
    }
    SubmissionFinder finder = new SubmissionFinder(task, submission, files, looseFiles);
    FileChoice choice = choose(files, finder);
    Attempt taken = choice.taken();
    MarkSheet sheet = taken.sheet();
    concerns.addAll(sheet.doubts());
    concerns.addAll(choice.concerns());
    sheet.reports().stream()
        .map(Report::conduct)
        .filter(Objects::nonNull)
        .flatMap(conduct -> conduct.faults().stream())
        .filter(fault -> fault.kind() == Conduct.Kind.TAKES_BAD_MOVE)
        .map(Doubts::about)
        .distinct()
        .forEach(remarks::add);
    if (finder.borrowedStrategy().isPresent()) {
      concerns.add(
          "It loads "
              + finder.borrowedStrategy().get()
              + ", which chooses moves and lies beside it in the class's folder.");
    } else if (finder.borrowed()) {
      remarks.add("It loads a shared file that lies beside it in the class's folder.");
    }
    List<Source> loaded = new ArrayList<>(List.of(taken.file.source()));
    List<String> paths = taken.listings.paths();
    files.programs().stream()
        .map(SentFiles.Program::source)
        .filter(source -> paths.contains(source.path()) && !loaded.contains(source))
        .forEach(loaded::add);
    List<String> forTheTeacher =
        Stream.of(withFullStop(taken, finder), shipped().in(loaded))
            .flatMap(Optional::stream)
            .toList();
    return new Judgement(
        submission.student(),
        taken.file.name(),
        Outcome.of(sheet),
        loaded,
        taken.listings,
        concerns,
        remarks,
        forTheTeacher,
        finder.lookups());
  }

  private synchronized ShippedCode shipped() {
    if (shipped == null) {
      shipped = new ShippedCode(task);
    }
    return shipped;
  }

  /** What the file would score but for one missing full stop. The score itself stays as it is. */
  private Optional<String> withFullStop(Attempt asSent, SubmissionFinder finder) {
    SentFiles.Program file = asSent.file;
    MarkSheet sheet = asSent.sheet();
    if (!sheet.has(Finding.Status.FAILED) && !sheet.has(Finding.Status.UNDECIDED)) {
      return Optional.empty();
    }
    return sheet.diagnostics().stream()
        .filter(Diagnostic::isError)
        .findFirst()
        .flatMap(error -> MissingStop.near(file.source(), error.location().line()))
        .flatMap(
            stop -> {
              MarkSheet mended =
                  new Attempt(
                          new SentFiles.Program(file.name(), stop.mended(), file.upload()),
                          task.board(),
                          marker,
                          finder)
                      .sheet();
              return mended.has(Finding.Status.UNDECIDED) && mended.score() == null
                  ? Optional.empty()
                  : Optional.of(
                      "With a full stop at the end of line "
                          + stop.line()
                          + " it would score "
                          + Credit.text(mended.earnedSoFar())
                          + ".");
            });
  }

  private static String whatCameInstead(SentFiles files) {
    if (!files.others().isEmpty()) {
      return "the submission holds no Prolog file, only " + Wording.some(files.others()) + ".";
    }
    return files.problems().isEmpty() ? "the submission is empty." : "no file could be read.";
  }
}
