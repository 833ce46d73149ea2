package dev.tactic.app.grade;

import dev.tactic.analysis.Monitor;
import dev.tactic.app.terminal.Console;
import dev.tactic.app.terminal.ExitStatus;
import dev.tactic.files.AtomicFile;
import dev.tactic.files.UserError;
import dev.tactic.grading.intake.Download;
import dev.tactic.grading.intake.Submission;
import dev.tactic.grading.judge.Grade;
import dev.tactic.grading.judge.Judgement;
import dev.tactic.grading.judge.SubmissionJudge;
import dev.tactic.grading.judge.Task;
import dev.tactic.grading.report.GradescopeJson;
import dev.tactic.grading.report.PageNames;
import dev.tactic.grading.report.Summary;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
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
      "  tactic grade class/ --out results --with starter.pl --points 20 --partial",
      "  tactic grade /autograder/submission --gradescope /autograder/results/results.json"
    })
public final class GradeCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "DIR|ZIP|FILE",
      description = "The submissions, as they were downloaded.")
  private Path input = Path.of("");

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
    if (out != null && gradescope == null) {
      return gradeClass(out);
    } else if (out == null && gradescope != null) {
      return gradeOne(gradescope);
    }
    throw new UserError(
        "give either --out DIR, for a class, or --gradescope FILE, for one submission");
  }

  private int gradeClass(Path folder) throws IOException {
    Task assignment = options.assignment(null);
    List<Path> written = new ArrayList<>(List.of(folder));
    for (String name : List.of(ClassRun.INDEX, ClassRun.GRADES, ClassRun.JUNIT, PageNames.FOLDER)) {
      written.add(folder.resolve(name));
    }
    try (Download download = download(written)) {
      List<Submission> submissions = download.asClass();
      if (submissions.isEmpty()) {
        throw new UserError(input + " holds no submissions");
      }
      Optional<List<Grade>> grades =
          new ClassRun(assignment, folder, options.workers(), console).grade(submissions);
      if (grades.isEmpty()) {
        console.error("interrupted, so the class's results were not written");
        return ExitStatus.INTERRUPTED;
      }
      summarise(grades.get(), verbose, folder.resolve(ClassRun.INDEX));
      return ExitStatus.SUCCESS;
    }
  }

  private int gradeOne(Path results) throws IOException {
    Task assignment =
        options.assignment(Files.isRegularFile(input) ? input.toRealPath().getParent() : null);
    if (Files.exists(results) && Files.isSameFile(results, input)) {
      throw new UserError("--gradescope names the submission itself, which is never overwritten");
    }
    try (Download download = download(List.of(results))) {
      Submission submission = download.asOneSubmission();
      AtomicFile.prepare(results);
      Judgement judgement = SubmissionJudge.judge(assignment, submission, Monitor.NONE);
      Grade grade = Grade.of(judgement, assignment);
      AtomicFile.write(results, GradescopeJson.of(judgement, grade, assignment) + "\n");
      summarise(List.of(grade), true, results);
      return ExitStatus.SUCCESS;
    }
  }

  /** The teacher's own files are no submissions, even where they lie among them. */
  private Download download(List<Path> written) throws IOException {
    List<Path> teachers = new ArrayList<>(written);
    teachers.addAll(options.teachersFiles());
    Set<Path> excluded = new HashSet<>();
    for (Path file : teachers) {
      if (Files.exists(file)) {
        excluded.add(file.toRealPath());
      }
    }
    return new Download(
        input, oldNames(), excluded, warning -> console.note("warning: " + warning));
  }

  private Charset oldNames() {
    try {
      return Charset.forName(zipEncoding);
    } catch (IllegalArgumentException unknown) {
      throw new UserError("--zip-encoding: there is no encoding called '" + zipEncoding + "'");
    }
  }

  private void summarise(List<Grade> grades, boolean everyone, Path report) {
    if (json) {
      grades.forEach(grade -> console.printJson(Summary.json(grade)));
    } else {
      Summary.lines(grades, everyone).forEach(console::println);
      console.println("Wrote " + report);
    }
  }
}
