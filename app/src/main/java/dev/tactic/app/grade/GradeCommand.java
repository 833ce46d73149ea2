package dev.tactic.app.grade;

import dev.tactic.analysis.Workers;
import dev.tactic.app.command.OptionValues;
import dev.tactic.app.terminal.Console;
import dev.tactic.app.terminal.ExitStatus;
import dev.tactic.app.terminal.Interruption;
import dev.tactic.app.terminal.ProgressLine;
import dev.tactic.files.UserError;
import dev.tactic.grading.gradebook.ClassRow;
import dev.tactic.grading.gradebook.StoredClass;
import dev.tactic.grading.intake.Download;
import dev.tactic.grading.intake.Layout;
import dev.tactic.grading.judge.Task;
import dev.tactic.grading.judge.TaskOutline;
import dev.tactic.grading.report.ReportColumn;
import dev.tactic.grading.report.Summary;
import dev.tactic.grading.run.ClassRun;
import dev.tactic.grading.run.GradescopeRun;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code tactic grade}. */
@Command(
    name = "grade",
    description = "Grade a class, or one submission for Gradescope.",
    footer = {
      "",
      "The exit status is 0 when the grading was done, whatever the marks.",
      "",
      "Examples:",
      "  tactic grade submissions.zip --out results",
      "  tactic grade hw9.zip --out results --assignment hw9.pl --roster class.csv",
      "  tactic grade late.zip --out results --assignment hw9.pl --update",
      "  tactic grade --out results --update      (after editing results/reviews.csv)",
      "  tactic grade /autograder/submission \\",
      "    --gradescope /autograder/results/results.json"
    })
public final class GradeCommand implements Callable<Integer> {
  private static final long LONGEST_TIME_LIMIT = 1_000_000;

  @Parameters(
      arity = "0..1",
      paramLabel = "DIR|ZIP|FILE",
      description = "The submissions, as they were downloaded.")
  private @Nullable Path input;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Write grades.csv, index.html, junit.xml and a page for each student here.")
  private @Nullable Path out;

  @Option(
      names = "--gradescope",
      paramLabel = "FILE",
      description = "Grade one submission, and write Gradescope's results.json.")
  private @Nullable Path gradescope;

  @Option(
      names = "--time-limit",
      paramLabel = "SECONDS",
      description = "With --gradescope: stop then, and report what is decided.")
  private @Nullable Long timeLimit;

  @Option(
      names = "--update",
      description = "Grade what is given, if anything, and keep the folder's other students.")
  private boolean update;

  @Option(
      names = "--roster",
      paramLabel = "FILE",
      description = "A Moodle grading worksheet or a Canvas gradebook export, to fill in.")
  private @Nullable Path roster;

  @Option(
      names = "--roster-column",
      paramLabel = "NAME",
      description = "The roster's column for the marks, where it has several.")
  private String rosterColumn = "";

  @Option(
      names = "--layout",
      paramLabel = "NAME",
      description = "moodle, canvas, blackboard, brightspace or plain. Default: found out.")
  private @Nullable String layout;

  @Mixin private AssignmentOptions options = new AssignmentOptions();

  @Option(
      names = "--zip-encoding",
      paramLabel = "NAME",
      description = "Of names in a zip that are not UTF-8, such as GBK or IBM866. Default: IBM437.")
  private String zipEncoding = "IBM437";

  @Option(names = "--verbose", description = "List every student's result.")
  private boolean verbose;

  @Option(names = "--json", description = "Print one JSON object a student.")
  private boolean json;

  private final Console console;

  public GradeCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    if (input == null && !(update && out != null)) {
      throw new UserError("name the submissions to grade: a folder, a zip or a file");
    } else if (roster == null && !rosterColumn.isEmpty()) {
      throw new UserError("--roster-column needs --roster");
    } else if (out != null && gradescope == null) {
      return gradeClass(out);
    } else if (input != null && out == null && gradescope != null) {
      return gradeOne(input, gradescope);
    }
    throw new UserError(
        "give either --out DIR, for a class, or --gradescope FILE, for one submission");
  }

  private int gradeClass(Path folder) throws IOException {
    if (timeLimit != null) {
      throw new UserError(
          "--time-limit is for --gradescope; a class's limits are counted, as by --seat-inferences");
    }
    Task task = options.task(null, console);
    ClassRun.Request request =
        new ClassRun.Request(
            layout == null ? null : OptionValues.oneOf("--layout", layout, Layout.values()),
            roster == null ? null : StoredClass.SavedRoster.read(roster, rosterColumn),
            update);
    Optional<ClassRun.Result> result;
    try (Interruption interruption = new Interruption();
        ClassRun run = new ClassRun(task, folder, request, new Progress(interruption))) {
      if (input == null) {
        result = Optional.of(run.rewrite());
      } else {
        try (Download download = download(input, task, ClassRun.writtenIn(folder))) {
          result = run.grade(download, Workers.threads(options.workers(task)));
        }
      }
    }
    if (result.isEmpty()) {
      console.error(
          "interrupted. The reports are as they were; the same command goes on from here");
      return ExitStatus.INTERRUPTED;
    }
    summarise(result.get().rows(), result.get().task(), verbose, folder.resolve(StoredClass.INDEX));
    result.get().nextSteps().forEach(this::say);
    return ExitStatus.SUCCESS;
  }

  private int gradeOne(Path submission, Path results) throws IOException {
    if (update || roster != null || layout != null) {
      throw new UserError("--update, --roster and --layout are for a class, with --out DIR");
    }
    Task task =
        options.task(
            Files.isRegularFile(submission) ? submission.toRealPath().getParent() : null, console);
    if (Files.exists(results) && Files.isSameFile(results, submission)) {
      throw new UserError("--gradescope names the submission itself, which is never overwritten");
    }
    Duration limit =
        timeLimit == null
            ? null
            : Duration.ofSeconds(
                OptionValues.within("--time-limit", timeLimit, 1, LONGEST_TIME_LIMIT));
    try (Download download = download(submission, task, List.of(results))) {
      ClassRow row = GradescopeRun.grade(task, download.asOneSubmission(), results, limit);
      summarise(List.of(row), task.outline(), true, results);
      return ExitStatus.SUCCESS;
    }
  }

  /** The teacher's own files are no submissions, even where they lie among them. */
  private Download download(Path submissions, Task task, List<Path> written) throws IOException {
    List<Path> teachers = new ArrayList<>(written);
    task.teachersFiles().forEach(file -> teachers.add(Path.of(file.path())));
    Optional.ofNullable(roster).ifPresent(teachers::add);
    Set<Path> excluded = new HashSet<>();
    for (Path file : teachers) {
      if (Files.isRegularFile(file) || Files.isDirectory(file)) {
        excluded.add(file.toRealPath());
      }
    }
    return new Download(submissions, oldNames(), excluded, this::warn);
  }

  private Charset oldNames() {
    try {
      return Charset.forName(zipEncoding);
    } catch (IllegalArgumentException unknown) {
      throw new UserError("--zip-encoding: there is no encoding called '" + zipEncoding + "'");
    }
  }

  private void summarise(List<ClassRow> rows, TaskOutline task, boolean everyone, Path report) {
    if (json) {
      rows.forEach(row -> console.printJson(ReportColumn.json(row, task)));
    } else {
      Summary.lines(rows, task, everyone).forEach(console::println);
      console.println("Wrote " + report);
    }
  }

  private void say(String sentence) {
    if (json) {
      console.note(sentence);
    } else {
      console.println(sentence);
    }
  }

  private void warn(String message) {
    console.note("warning: " + message);
  }

  /** The bar is drawn whenever a worker asks whether to stop, so it shows while a program loops. */
  private final class Progress implements ClassRun.Watcher {
    private final Interruption interruption;
    private final ProgressLine line = new ProgressLine(console);

    Progress(Interruption interruption) {
      this.interruption = interruption;
    }

    @Override
    public boolean cancelled(int done, int total) {
      line.update(() -> "Grading " + ProgressLine.bar(done, total));
      return interruption.requested();
    }

    @Override
    public void say(String sentence) {
      GradeCommand.this.say(sentence);
    }

    @Override
    public void warn(String message) {
      GradeCommand.this.warn(message);
    }
  }
}
