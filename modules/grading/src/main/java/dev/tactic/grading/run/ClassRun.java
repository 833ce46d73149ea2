package dev.tactic.grading.run;

import dev.tactic.analysis.Monitor;
import dev.tactic.analysis.Workers;
import dev.tactic.analysis.assignment.Credit;
import dev.tactic.files.UserError;
import dev.tactic.grading.gradebook.ClassRow;
import dev.tactic.grading.gradebook.PageNames;
import dev.tactic.grading.gradebook.Review;
import dev.tactic.grading.gradebook.Reviews;
import dev.tactic.grading.gradebook.StoredClass;
import dev.tactic.grading.gradebook.StudentEntry;
import dev.tactic.grading.intake.Download;
import dev.tactic.grading.intake.Layout;
import dev.tactic.grading.intake.Student;
import dev.tactic.grading.intake.Submission;
import dev.tactic.grading.judge.Grade;
import dev.tactic.grading.judge.Task;
import dev.tactic.grading.judge.TaskOutline;
import dev.tactic.grading.upload.ClassRoster;
import dev.tactic.grading.upload.Upload;
import dev.tactic.views.text.Wording;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Grades a class into a folder. A student's result is stored as soon as it is known, and only the
 * brief entry is kept, so memory hardly grows with the class. What the teacher gave is read before
 * any grading, so that a slip in it costs no time.
 */
public final class ClassRun implements AutoCloseable {
  /**
   * What is asked besides the task.
   *
   * @param layout null to find it out
   * @param roster null for none, or under {@code update} for the one that the folder has
   * @param update whether the folder's other students are kept
   */
  public record Request(
      @Nullable Layout layout, StoredClass.@Nullable SavedRoster roster, boolean update) {}

  /** Watches a run. Any worker may call it. */
  public interface Watcher {
    /** Asked every few milliseconds, also while a program loops. True ends the run. */
    boolean cancelled(int done, int total);

    /** Tells what the run has decided. */
    void say(String sentence);

    void warn(String message);
  }

  /**
   * The whole class, as the folder now has it.
   *
   * @param nextSteps what to do with the files for the platform, if there are any
   */
  public record Result(List<ClassRow> rows, TaskOutline task, List<String> nextSteps) {}

  private static final String REGRADE_ALL =
      "name the whole class's submissions, and leave out --update";

  private final Task task;
  private final OutputFolder folder;
  private final Request request;
  private final Watcher watcher;

  /** Takes hold of the folder until it is closed. */
  public ClassRun(Task task, Path out, Request request, Watcher watcher) throws IOException {
    this.task = task;
    this.folder = new OutputFolder(out, watcher::warn);
    this.request = request;
    this.watcher = watcher;
  }

  /** The files and folders that a run writes in, which are no submissions wherever they lie. */
  public static List<Path> writtenIn(Path out) {
    return OutputFolder.written(out);
  }

  /** Writes the folder's reports again from what it holds, with the reviews as they are now. */
  public Result rewrite() throws IOException {
    StoredClass stored =
        folder
            .results(task.outline(), true)
            .orElseThrow(
                () ->
                    new UserError(
                        folder + " holds no results to update; name the submissions to grade"));
    if (task.assignment().file() != null
        && stored.task().scheme() != null
        && !stored.task().scheme().equals(task.outline().scheme())) {
      throw new UserError(
          folder
              + " was graded by another assignment, or before this one was changed. To grade by this one, "
              + REGRADE_ALL);
    }
    folder.prepare();
    return folder.publish(
        new StoredClass(
            StoredClass.VERSION,
            stored.task(),
            stored.layout(),
            roster(stored),
            0,
            withResults(stored.students())),
        stored);
  }

  /** Grades a download. There is no result once the watcher cancels. */
  public Optional<Result> grade(Download download, Workers workers) throws IOException {
    TaskOutline outline = task.outline();
    StoredClass stored = folder.results(outline, request.update).orElse(null);
    List<StudentEntry> earlier = stored != null && request.update ? stored.students() : List.of();
    StoredClass.SavedRoster saved = roster(stored);
    ClassRoster roster = saved == null ? null : ClassRoster.read(saved, outline.title());
    Reviews reviews = folder.reviews(outline, later -> {});

    List<Student> known = new ArrayList<>(earlier.stream().map(StudentEntry::student).toList());
    if (roster != null) {
      roster.members().forEach(member -> known.add(member.student()));
    }
    Download.Intake intake = download.asClass(request.layout, known);
    List<Submission> submissions = recognised(intake.submissions(), earlier);
    List<Student> given = submissions.stream().map(Submission::student).toList();
    List<StudentEntry> kept =
        earlier.stream()
            .filter(entry -> given.stream().noneMatch(entry.student()::isSameAs))
            .toList();
    Layout layout = intake.layout();
    if (stored != null && request.update) {
      layout = stored.layout() == null && layout != Layout.PLAIN ? layout : stored.layout();
      if (!kept.isEmpty()) {
        requireComparable(stored, outline, intake.layout());
      }
    }
    watcher.say(
        "Layout: "
            + intake.layout()
            + ", "
            + intake.layout().description()
            + " (--layout names another).");
    if (!earlier.isEmpty()) {
      sayWhatChanges(given, earlier, kept.size());
    }
    // Each of these throws for a slip that would otherwise show only after the grading.
    List<Student> everyone =
        Stream.concat(given.stream(), kept.stream().map(StudentEntry::student)).toList();
    Map<Student, Review> reviewed = reviews.byStudent(everyone, unknown -> {});
    List<Student> overruled =
        given.stream()
            .filter(
                student ->
                    reviewed.containsKey(student) && overrules(reviewed.get(student), outline))
            .toList();
    if (!overruled.isEmpty()) {
      watcher.say(
          "Your mark in "
              + Reviews.FILE
              + " stands, whatever this run finds, for "
              + Wording.some(overruled)
              + ".");
    }
    if (roster != null) {
      Upload.requireSamePlatform(roster, layout);
      roster.maximum();
    }
    folder.prepare();

    List<StudentEntry> all = new ArrayList<>(withResults(kept));
    if (!judge(submissions, earlier, intake.layout(), workers, all)) {
      return Optional.empty();
    }
    all.sort(Comparator.comparing(StudentEntry::student, Student.BY_NAME));
    Result result =
        folder.publish(
            new StoredClass(StoredClass.VERSION, outline, layout, saved, 0, all), stored);
    for (StudentEntry entry : all) {
      if (given.contains(entry.student())) {
        folder.stored.dropOthers(entry);
      }
    }
    return Optional.of(result);
  }

  private static boolean overrules(Review review, TaskOutline task) {
    return review.score() != null
        || task.checks().stream()
            .anyMatch(check -> !check.byHand() && review.points().containsKey(check.name()));
  }

  private List<StudentEntry> withResults(List<StudentEntry> entries) throws IOException {
    List<StudentEntry> completed = new ArrayList<>();
    for (StudentEntry entry : entries) {
      completed.add(folder.stored.completed(entry));
    }
    return completed;
  }

  private StoredClass.@Nullable SavedRoster roster(@Nullable StoredClass stored) {
    return request.roster == null && request.update && stored != null
        ? stored.roster()
        : request.roster;
  }

  /**
   * A file or folder that is named by hand after a student of the earlier run is that student's.
   */
  private static List<Submission> recognised(
      List<Submission> submissions, List<StudentEntry> earlier) {
    List<Student> students = earlier.stream().map(StudentEntry::student).toList();
    Set<Student> taken =
        submissions.stream()
            .map(Submission::student)
            .collect(Collectors.toCollection(HashSet::new));
    List<Submission> named = new ArrayList<>();
    for (Submission submission : submissions) {
      Student sender = submission.student();
      List<Student> meant =
          students.stream()
              .filter(
                  student ->
                      sender.id().isEmpty()
                          && !student.id().isEmpty()
                          && student.answersTo(sender.name()))
              .toList();
      named.add(
          meant.size() == 1 && taken.add(meant.get(0)) ? submission.of(meant.get(0)) : submission);
    }
    return named;
  }

  /** The kept students' scores must mean the same as the new ones. */
  private void requireComparable(StoredClass stored, TaskOutline now, Layout layout) {
    TaskOutline then = stored.task();
    String remedy = ". Give the same options as then; or, to grade everyone anew, " + REGRADE_ALL;
    if (then.points().compareTo(now.points()) != 0) {
      throw new UserError(
          folder
              + " was graded out of "
              + Credit.text(then.points())
              + " points, not "
              + Credit.text(now.points())
              + remedy);
    } else if (then.hasAssignmentFile() != now.hasAssignmentFile()) {
      throw new UserError(
          folder
              + " was graded "
              + (then.hasAssignmentFile()
                  ? "by the --assignment " + then.title()
                  : "without an --assignment")
              + remedy);
    } else if (!then.description().equals(now.description())) {
      throw new UserError(folder + " was graded on " + then.description() + remedy);
    } else if (!then.checks().equals(now.checks())) {
      throw new UserError(
          folder
              + " was graded by other "
              + (then.hasAssignmentFile() ? "checks" : "seats")
              + remedy);
    } else if (layout != Layout.PLAIN
        && stored.layout() != null
        && stored.layout() != Layout.PLAIN
        && layout != stored.layout()) {
      throw new UserError(
          folder + " was graded from " + stored.layout().description() + ", whose IDs differ");
    } else if (then.partial() != now.partial()) {
      throw new UserError(
          folder
              + " was graded "
              + (then.partial() ? "with" : "without")
              + " partial credit"
              + remedy);
    } else if (then.scheme() != null && !then.scheme().equals(now.scheme())) {
      throw new UserError(
          folder
              + " was graded by another scheme: a check, a test, a forbid, a handed-out file or --all-choices has changed"
              + remedy);
    }
  }

  private void sayWhatChanges(List<Student> given, List<StudentEntry> earlier, int kept) {
    List<Student> added =
        given.stream().filter(student -> StudentEntry.find(student, earlier).isEmpty()).toList();
    watcher.say(
        ("Regrading " + (given.size() - added.size()) + ", keeping " + kept)
            + (added.isEmpty() ? "." : ", adding " + Wording.some(added) + "."));
  }

  /** Adds an entry for each submission, unless the watcher cancels. */
  private boolean judge(
      List<Submission> submissions,
      List<StudentEntry> earlier,
      Layout layout,
      Workers workers,
      List<StudentEntry> entries)
      throws IOException {
    List<String> pages =
        PageNames.of(submissions.stream().map(Submission::student).toList(), earlier);
    StudentEntry[] judged = new StudentEntry[submissions.size()];
    AtomicInteger done = new AtomicInteger();
    Monitor monitor =
        new Monitor() {
          @Override
          public boolean cancelled() {
            return watcher.cancelled(done.get(), judged.length);
          }
        };
    Grader grader = new Grader(task, folder.stored, monitor);
    try {
      workers.run(
          judged.length,
          (worker, index) -> {
            if (monitor.cancelled()) {
              return;
            }
            Submission submission = submissions.get(index);
            StudentEntry before = StudentEntry.find(submission.student(), earlier).orElse(null);
            long upload =
                layout == Layout.CANVAS
                    ? submission.latestUpload()
                    : before == null ? 0 : before.upload();
            try {
              grader
                  .grade(submission)
                  .ifPresent(
                      stored -> {
                        judged[index] =
                            new StudentEntry(
                                sinceEarlier(stored, before),
                                pages.get(index),
                                upload == 0 ? "" : stored.result().text(),
                                upload,
                                stored.name());
                        done.incrementAndGet();
                      });
            } catch (IOException failure) {
              throw new UncheckedIOException(failure);
            }
          });
    } catch (UncheckedIOException failure) {
      throw failure.getCause();
    }
    if (grader.reused() > 0) {
      watcher.say(
          "Unchanged, and not graded again: " + grader.reused() + " of " + judged.length + ".");
    }
    return !monitor.cancelled() && entries.addAll(List.of(judged));
  }

  /** A score that a regrading leaves undecided is not forgotten. */
  private static Grade sinceEarlier(Grader.Stored now, @Nullable StudentEntry earlier) {
    Grade grade = now.result().grade();
    if (earlier != null && now.name().equals(earlier.result())) {
      return earlier.grade();
    }
    BigDecimal before = earlier == null ? null : earlier.grade().score();
    return grade.score() == null && before != null
        ? grade.flagging("Before this regrading it had " + Credit.text(before) + ".")
        : grade;
  }

  @Override
  public void close() throws IOException {
    folder.close();
  }
}
