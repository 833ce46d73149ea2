package dev.tactic.grading.run;

import dev.tactic.analysis.Monitor;
import dev.tactic.grading.gradebook.StoredResults;
import dev.tactic.grading.intake.SentFiles;
import dev.tactic.grading.intake.Submission;
import dev.tactic.grading.judge.Digest;
import dev.tactic.grading.judge.Grade;
import dev.tactic.grading.judge.GradeWriter;
import dev.tactic.grading.judge.Judgement;
import dev.tactic.grading.judge.SubmissionJudge;
import dev.tactic.grading.judge.Task;
import dev.tactic.grading.judge.TaskOutline;
import dev.tactic.grading.report.FeedbackText;
import dev.tactic.grading.report.StudentPage;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * Gives each submission its result. One that is stored serves again, unless the submission, the
 * task or Tactic has changed.
 */
final class Grader {
  private final Task task;
  private final StoredResults stored;
  private final Monitor monitor;
  private final SubmissionJudge judge;
  private final TaskOutline outline;
  private final String setting;
  private final AtomicInteger reused = new AtomicInteger();

  /** A result, and its name in the store. */
  record Stored(String name, StoredResults.Result result) {}

  Grader(Task task, StoredResults stored, Monitor monitor) throws IOException {
    this.task = task;
    this.stored = stored;
    this.monitor = monitor;
    judge = new SubmissionJudge(task, monitor);
    outline = task.outline();
    setting = task.digest() + build();
  }

  /** Nothing once the monitor cancels. Several threads may call it. */
  Optional<Stored> grade(Submission submission) throws IOException {
    SentFiles files = submission.read();
    String inputs = Digest.of(List.of(setting, submission.late(), files));
    for (String name : stored.namesOf(submission.student(), inputs)) {
      StoredResults.Result earlier = stored.read(name).orElse(null);
      if (earlier != null
          && earlier.lookups() != null
          && judge.findsTheSame(submission, files, earlier.lookups())) {
        reused.incrementAndGet();
        return Optional.of(new Stored(name, earlier));
      }
    }
    Judgement judgement = judge.judge(submission, files);
    if (monitor.cancelled()) {
      return Optional.empty();
    }
    Grade grade = GradeWriter.of(judgement, task);
    var result =
        new StoredResults.Result(
            grade,
            StudentPage.of(judgement, grade, outline),
            new FeedbackText(judgement, outline).whole(),
            judgement.lookups());
    return Optional.of(new Stored(stored.write(inputs, result), result));
  }

  /** How many results did not have to be worked out again. */
  int reused() {
    return reused.get();
  }

  /**
   * Tells one build of Tactic from another, whatever their version numbers: by the bytes of its
   * jar, or of its folder of classes.
   */
  private static String build() throws IOException {
    CRC32 sum = new CRC32();
    try (Stream<Path> files =
        Files.walk(
            Path.of(Grader.class.getProtectionDomain().getCodeSource().getLocation().toURI()))) {
      for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
        sum.update(Files.readAllBytes(file));
      }
    } catch (URISyntaxException malformed) {
      throw new IOException("cannot find Tactic's own files", malformed);
    }
    return Long.toHexString(sum.getValue());
  }
}
