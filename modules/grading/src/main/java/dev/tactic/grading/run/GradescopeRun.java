package dev.tactic.grading.run;

import dev.tactic.analysis.Monitor;
import dev.tactic.files.AtomicFile;
import dev.tactic.game.text.Numbers;
import dev.tactic.grading.gradebook.ClassRow;
import dev.tactic.grading.gradebook.StudentEntry;
import dev.tactic.grading.intake.Student;
import dev.tactic.grading.intake.Submission;
import dev.tactic.grading.judge.Grade;
import dev.tactic.grading.judge.GradeWriter;
import dev.tactic.grading.judge.Judgement;
import dev.tactic.grading.judge.SubmissionJudge;
import dev.tactic.grading.judge.Task;
import dev.tactic.grading.report.GradescopeJson;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Grades one submission for Gradescope, which shows a student nothing if it has to stop the run. So
 * a results file is there from the start, and under a time limit the run ends by itself.
 */
public final class GradescopeRun {
  /** What a search may take to stop and report, once the time is up. */
  private static final Duration GRACE = Duration.ofSeconds(3);

  private static final long STACK_BYTES = 64L << 20;

  private GradescopeRun() {}

  /**
   * Grades the submission, and writes its results.
   *
   * @param limit after this time, what is not yet decided is left undecided; null for no limit
   */
  public static ClassRow grade(
      Task task, Submission submission, Path results, @Nullable Duration limit) throws IOException {
    Student student = submission.student();
    write(
        task, Judgement.unfinished(student, task, "it was stopped while it graded this."), results);
    Judgement judgement =
        limit == null
            ? new SubmissionJudge(task, Monitor.NONE).judge(submission, submission.read())
            : judgeWithin(task, submission, limit);
    return write(task, judgement, results);
  }

  private static Judgement judgeWithin(Task task, Submission submission, Duration limit) {
    long deadline = System.nanoTime() + limit.toNanos();
    Monitor clock =
        new Monitor() {
          @Override
          public boolean cancelled() {
            return System.nanoTime() - deadline > 0;
          }
        };
    String late = "The time limit of " + Numbers.counted(limit.toSeconds(), "second") + " ran out.";
    // Reading the files does not watch the clock, so the work is on a thread that can be left
    // behind.
    FutureTask<Judgement> work =
        new FutureTask<>(
            () -> new SubmissionJudge(task, clock).judge(submission, submission.read()));
    Thread thread = new Thread(null, work, "judge", STACK_BYTES);
    thread.setDaemon(true);
    thread.start();
    try {
      Judgement judgement = work.get(limit.plus(GRACE).toMillis(), TimeUnit.MILLISECONDS);
      return clock.cancelled() ? judgement.withConcern(late) : judgement;
    } catch (TimeoutException | ExecutionException | InterruptedException unfinished) {
      return Judgement.unfinished(submission.student(), task, late);
    }
  }

  private static ClassRow write(Task task, Judgement judgement, Path results) throws IOException {
    Grade grade = GradeWriter.of(judgement, task);
    AtomicFile.write(results, GradescopeJson.of(judgement, grade, task.outline()) + "\n");
    return new ClassRow(
        new StudentEntry(grade, String.valueOf(results.getFileName()), "", 0, null), null);
  }
}
