package dev.tactic.grading.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tactic.files.AtomicFile;
import dev.tactic.files.UserError;
import dev.tactic.game.text.Numbers;
import dev.tactic.grading.gradebook.ClassRow;
import dev.tactic.grading.gradebook.PageNames;
import dev.tactic.grading.gradebook.Review;
import dev.tactic.grading.gradebook.Reviews;
import dev.tactic.grading.gradebook.StoredClass;
import dev.tactic.grading.gradebook.StoredResults;
import dev.tactic.grading.gradebook.StudentEntry;
import dev.tactic.grading.intake.Student;
import dev.tactic.grading.judge.TaskOutline;
import dev.tactic.grading.report.ClassPage;
import dev.tactic.grading.report.JunitXml;
import dev.tactic.grading.report.ReportColumn;
import dev.tactic.grading.report.StudentPage;
import dev.tactic.grading.upload.ClassRoster;
import dev.tactic.grading.upload.Upload;
import dev.tactic.views.text.Wording;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The folder of a class's results, held by one run at a time. Wherever a run is killed, the marks
 * and uploads that are there agree with the pages, and the next run makes the folder whole.
 */
final class OutputFolder implements AutoCloseable {

  private static final List<String> REPORTS =
      List.of(StoredClass.GRADES, StoredClass.FILE, StoredClass.JUNIT, StoredClass.INDEX);

  /** What an earlier {@code grades.csv} is kept as, with a number. */
  private static final String EARLIER = "grades-before-";

  private static final List<String> FOLDERS =
      List.of(PageNames.FOLDER, Upload.FOLDER, StoredResults.FOLDER);

  final StoredResults stored;
  private final Path out;
  private final Consumer<String> warn;
  private @Nullable FileChannel lock;

  /** Whether the folder has a {@code grades.csv} that could not be read. */
  private boolean unreadable;

  /** A folder that is not there yet is made by {@link #prepare}. */
  OutputFolder(Path out, Consumer<String> warn) throws IOException {
    this.out = out;
    this.warn = warn;
    if (Files.isDirectory(out)) {
      lock();
    }
    stored = new StoredResults(out);
  }

  /** The system lets go of the lock when the process ends, however it ends. */
  private void lock() throws IOException {
    Path file = out.resolve(StoredResults.FOLDER).resolve("lock");
    AtomicFile.prepare(file);
    lock = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    try {
      if (lock.tryLock() != null) {
        return;
      }
    } catch (OverlappingFileLockException inThisProcess) {
      // That is another run too.
    }
    close();
    throw inUse();
  }

  private UserError inUse() {
    return new UserError(
        "another run of grade is writing in " + out + "; try again when it has ended");
  }

  static List<Path> written(Path out) {
    List<Path> written = new ArrayList<>(List.of(out, out.resolve(Reviews.FILE)));
    Stream.concat(REPORTS.stream(), FOLDERS.stream())
        .forEach(name -> written.add(out.resolve(name)));
    for (int number = 1; Files.exists(earlier(out, number)); number++) {
      written.add(earlier(out, number));
    }
    return written;
  }

  private static Path earlier(Path out, int number) {
    return out.resolve(EARLIER + number + ".csv");
  }

  /** The results that it holds. Unless they are {@code needed}, unreadable ones count as none. */
  Optional<StoredClass> results(TaskOutline task, boolean needed) throws IOException {
    try {
      return StoredClass.read(out, task);
    } catch (UserError damaged) {
      if (needed) {
        throw damaged;
      }
      unreadable = true;
      return Optional.empty();
    }
  }

  Reviews reviews(TaskOutline task, Consumer<String> warnings) throws IOException {
    return Reviews.read(out.resolve(Reviews.FILE), task, warnings);
  }

  /** Fails now, and not after the grading, if a report could not be written. */
  void prepare() throws IOException {
    if (lock == null) {
      lock();
      if (Files.exists(out.resolve(StoredClass.FILE))) {
        throw inUse();
      }
    }
    for (String name : REPORTS) {
      AtomicFile.prepare(out.resolve(name));
    }
    AtomicFile.removeDrafts(out);
    for (String name : FOLDERS) {
      AtomicFile.removeDrafts(out.resolve(name));
    }
  }

  /**
   * Makes these the class's results, and writes every report from them, the roster and the reviews.
   */
  ClassRun.Result publish(StoredClass next, @Nullable StoredClass before) throws IOException {
    TaskOutline task = next.task();
    List<StudentEntry> entries = new ArrayList<>(next.students());
    Upload upload = null;
    if (next.roster() != null) {
      List<Student> senders = entries.stream().map(StudentEntry::student).toList();
      upload =
          new Upload(ClassRoster.read(next.roster(), task.title()), next.layout(), senders, warn);
      entries = upload.completed(entries, task);
      entries.sort(Comparator.comparing(StudentEntry::student, Student.BY_NAME));
    } else if (Upload.files(out).stream().anyMatch(Files::exists)) {
      warn.accept(
          "the files in "
              + out.resolve(Upload.FOLDER)
              + " had an earlier run's marks, and are removed; give --roster to write them anew");
    }
    Map<Student, Review> reviews =
        reviews(task, warn).byStudent(entries.stream().map(StudentEntry::student).toList(), warn);
    List<ClassRow> rows =
        entries.stream().map(entry -> new ClassRow(entry, reviews.get(entry.student()))).toList();
    String grades = ReportColumn.csv(rows, task);

    keepEarlierGrades(next, before);
    withdrawMarks(next);
    next.writtenWith(grades.getBytes(UTF_8)).write(out);
    for (ClassRow row : rows) {
      writePage(row, task);
    }
    AtomicFile.write(out.resolve(StoredClass.GRADES), grades);
    AtomicFile.write(out.resolve(StoredClass.JUNIT), JunitXml.of(rows));
    AtomicFile.write(out.resolve(StoredClass.INDEX), ClassPage.of(rows, task));
    if (!Files.exists(out.resolve(Reviews.FILE), LinkOption.NOFOLLOW_LINKS)) {
      AtomicFile.write(out.resolve(Reviews.FILE), Reviews.blank(rows, task));
    }
    return new ClassRun.Result(
        rows, task, upload == null ? List.of() : upload.write(out, rows, task.points()));
  }

  /**
   * Takes the old marks away before any page changes. The results are saved first, as version 1
   * kept them nowhere else.
   */
  private void withdrawMarks(StoredClass next) throws IOException {
    Path grades = out.resolve(StoredClass.GRADES);
    next.writtenWith(Files.isRegularFile(grades) ? Files.readAllBytes(grades) : new byte[0])
        .write(out);
    for (Path file : Upload.files(out)) {
      Files.deleteIfExists(file);
    }
    for (String name : List.of(StoredClass.GRADES, StoredClass.JUNIT, StoredClass.INDEX)) {
      Files.deleteIfExists(out.resolve(name));
    }
  }

  /** Copies {@code grades.csv} aside where the new one would lose something that it has. */
  private void keepEarlierGrades(StoredClass next, @Nullable StoredClass before)
      throws IOException {
    Path grades = out.resolve(StoredClass.GRADES);
    List<Student> dropped =
        Stream.ofNullable(before)
            .flatMap(stored -> stored.students().stream().map(StudentEntry::student))
            .filter(student -> StudentEntry.find(student, next.students()).isEmpty())
            .toList();
    String loss;
    if (!dropped.isEmpty()) {
      loss =
          ("this run drops " + Numbers.counted(dropped.size(), "student") + " from the results: ")
              + (Wording.some(dropped) + " (--update would have kept them)");
    } else if (unreadable || (before != null && before.gradesWereEdited(out))) {
      loss = grades + " is not as Tactic wrote it (your own marks belong in " + Reviews.FILE + ")";
    } else {
      return;
    }
    if (Files.isRegularFile(grades)) {
      int number = 1;
      while (Files.exists(earlier(out, number))
          && Files.mismatch(earlier(out, number), grades) >= 0) {
        number++;
      }
      AtomicFile.write(earlier(out, number), stream -> Files.copy(grades, stream));
      loss += ". The old file is kept as " + earlier(out, number);
    }
    warn.accept(loss);
  }

  private void writePage(ClassRow row, TaskOutline task) throws IOException {
    Optional<StoredResults.Result> result = stored.read(row.entry().result());
    if (result.isPresent()) {
      Path file = out.resolve(PageNames.FOLDER).resolve(row.entry().page());
      String page = StudentPage.reviewed(result.get().page(), row, task);
      if (!Files.isRegularFile(file)
          || !Arrays.equals(Files.readAllBytes(file), page.getBytes(UTF_8))) {
        AtomicFile.write(file, page);
      }
    }
  }

  @Override
  public void close() throws IOException {
    if (lock != null) {
      lock.close();
    }
  }

  @Override
  public String toString() {
    return out.toString();
  }
}
