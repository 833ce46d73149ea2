package dev.tactic.app.grade;

import dev.tactic.analysis.Monitor;
import dev.tactic.app.command.ThreadWorkers;
import dev.tactic.app.terminal.Console;
import dev.tactic.app.terminal.Interruption;
import dev.tactic.app.terminal.ProgressLine;
import dev.tactic.files.AtomicFile;
import dev.tactic.grading.intake.Submission;
import dev.tactic.grading.judge.Grade;
import dev.tactic.grading.judge.Judgement;
import dev.tactic.grading.judge.SubmissionJudge;
import dev.tactic.grading.judge.Task;
import dev.tactic.grading.report.ClassPage;
import dev.tactic.grading.report.GradesCsv;
import dev.tactic.grading.report.JunitXml;
import dev.tactic.grading.report.PageNames;
import dev.tactic.grading.report.StudentPage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Grades a class into a folder. A student's page is written as soon as it is known, and only the
 * row is kept, so memory does not grow with the class.
 */
record ClassRun(Task assignment, Path out, int workers, Console console) {
  static final String INDEX = "index.html";
  static final String GRADES = "grades.csv";
  static final String JUNIT = "junit.xml";

  /** The grades in the submissions' order, or nothing after Ctrl-C. */
  Optional<List<Grade>> grade(List<Submission> submissions) throws IOException {
    for (String name : List.of(INDEX, GRADES, JUNIT)) {
      AtomicFile.prepare(out.resolve(name));
    }
    List<String> pages = PageNames.of(submissions.stream().map(Submission::student).toList());
    Grade[] grades = new Grade[submissions.size()];
    AtomicInteger done = new AtomicInteger();
    try (Interruption interruption = new Interruption();
        ThreadWorkers threads = new ThreadWorkers(workers)) {
      Monitor monitor =
          new ClassMonitor(interruption, new ProgressLine(console), done, grades.length);
      threads.run(
          grades.length,
          (worker, index) -> {
            if (!monitor.cancelled()) {
              grades[index] = grade(submissions.get(index), pages.get(index), monitor);
              done.incrementAndGet();
            }
          });
      if (monitor.cancelled()) {
        return Optional.empty();
      }
      List<Grade> all = List.of(grades);
      AtomicFile.write(out.resolve(GRADES), GradesCsv.of(all));
      AtomicFile.write(out.resolve(JUNIT), JunitXml.of(all));
      AtomicFile.write(out.resolve(INDEX), ClassPage.of(all, pages, assignment));
      return Optional.of(all);
    }
  }

  private Grade grade(Submission submission, String page, Monitor monitor) {
    Judgement judgement = SubmissionJudge.judge(assignment, submission, monitor);
    Grade grade = Grade.of(judgement, assignment);
    try {
      if (!monitor.cancelled()) {
        AtomicFile.write(
            out.resolve(PageNames.FOLDER).resolve(page),
            StudentPage.of(judgement, grade, assignment));
      }
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    return grade;
  }

  /** The bar is drawn whenever a worker asks whether to stop, so it shows while a program loops. */
  private record ClassMonitor(
      Interruption interruption, ProgressLine line, AtomicInteger done, int total)
      implements Monitor {
    @Override
    public boolean cancelled() {
      line.update(() -> "Grading " + ProgressLine.bar(done.get(), total));
      return interruption.requested();
    }
  }
}
