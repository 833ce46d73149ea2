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
import dev.tactic.grading.gradebook.StudentEntry;
import dev.tactic.grading.intake.Student;
import dev.tactic.grading.judge.TaskOutline;
import dev.tactic.grading.report.ClassPage;
import dev.tactic.grading.report.JunitXml;
import dev.tactic.grading.report.ReportColumn;
import dev.tactic.grading.report.StudentPage;
import dev.tactic.grading.upload.ClassRoster;
import dev.tactic.grading.upload.Upload;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The folder of a class's results. Each file in it is written whole, and no result is lost. */
final class OutputFolder {
  private static final List<String> REPORTS =
      List.of(StoredClass.GRADES, StoredClass.FILE, StoredClass.JUNIT, StoredClass.INDEX);

  /** What an earlier {@code grades.csv} is kept as, with a number. */
  private static final String EARLIER = "grades-before-";

  private final Path out;
  private final Consumer<String> warn;

  /** Whether the folder has a {@code grades.csv} that could not be read. */
  private boolean unreadable;

  OutputFolder(Path out, Consumer<String> warn) {
    this.out = out;
    this.warn = warn;
  }

  static List<Path> written(Path out) {
    List<Path> written = new ArrayList<>(List.of(out));
    Stream.concat(REPORTS.stream(), Stream.of(Reviews.FILE, PageNames.FOLDER, Upload.FOLDER))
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

  Reviews reviews(TaskOutline task) throws IOException {
    return Reviews.read(out.resolve(Reviews.FILE), task.points());
  }

  /** Fails now, and not after the grading, if a report could not be written. */
  void prepare() throws IOException {
    for (String name : REPORTS) {
      AtomicFile.prepare(out.resolve(name));
    }
  }

  void writePage(String name, String page) {
    try {
      AtomicFile.write(page(name), page);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** Applies the roster and the reviews, and writes every report but the pages' own contents. */
  ClassRun.Result publish(StoredClass next, @Nullable StoredClass before) throws IOException {
    TaskOutline task = next.task();
    List<StudentEntry> entries = new ArrayList<>(next.students());
    Upload upload = null;
    if (next.roster() != null) {
      List<Student> senders = entries.stream().map(StudentEntry::student).toList();
      upload =
          new Upload(ClassRoster.read(next.roster(), task.title()), next.layout(), senders, warn);
      entries = upload.completed(entries, task.seats());
      entries.sort(Comparator.comparing(StudentEntry::student, Student.BY_NAME));
    } else if (Files.exists(out.resolve(Upload.FOLDER))) {
      warn.accept(
          out.resolve(Upload.FOLDER) + " is from an earlier run; give --roster to write it anew");
    }
    Map<Student, Review> reviews =
        reviews(task).byStudent(entries.stream().map(StudentEntry::student).toList(), warn);
    List<ClassRow> rows =
        entries.stream().map(entry -> new ClassRow(entry, reviews.get(entry.student()))).toList();

    keepEarlierGrades(next, before);
    String grades = ReportColumn.csv(rows, task);
    AtomicFile.write(out.resolve(StoredClass.GRADES), grades);
    next.writtenWith(grades).write(out);
    for (ClassRow row : rows) {
      showReview(row, task);
    }
    AtomicFile.write(out.resolve(StoredClass.JUNIT), JunitXml.of(rows, task));
    AtomicFile.write(out.resolve(StoredClass.INDEX), ClassPage.of(rows, task));
    if (!Files.exists(out.resolve(Reviews.FILE), LinkOption.NOFOLLOW_LINKS)) {
      AtomicFile.write(out.resolve(Reviews.FILE), Reviews.blank(rows));
    }
    return new ClassRun.Result(
        rows, task, upload == null ? List.of() : upload.write(out, rows, task.points()));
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
              + (Student.some(dropped) + " (--update would have kept them)");
    } else if (unreadable || (before != null && before.gradesWereEdited(out))) {
      loss = grades + " is not as Tactic wrote it (your own marks belong in " + Reviews.FILE + ")";
    } else {
      return;
    }
    if (Files.isRegularFile(grades)) {
      int number = 1;
      while (Files.exists(earlier(out, number))) {
        number++;
      }
      AtomicFile.write(earlier(out, number), stream -> Files.copy(grades, stream));
      loss += ". The old file is kept as " + earlier(out, number);
    }
    warn.accept(loss);
  }

  private void showReview(ClassRow row, TaskOutline task) throws IOException {
    Path file = page(row.entry().page());
    if (Files.isRegularFile(file)) {
      String page = new String(Files.readAllBytes(file), UTF_8);
      String reviewed = StudentPage.reviewed(page, row, task.points());
      if (!reviewed.equals(page)) {
        AtomicFile.write(file, reviewed);
      }
    }
  }

  private Path page(String name) {
    return out.resolve(PageNames.FOLDER).resolve(name);
  }

  @Override
  public String toString() {
    return out.toString();
  }
}
