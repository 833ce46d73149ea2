package dev.tactic.grading.gradebook;

import dev.tactic.analysis.assignment.Credit;
import dev.tactic.files.UserError;
import dev.tactic.grading.intake.Student;
import dev.tactic.grading.judge.TaskOutline;
import dev.tactic.grading.judge.TaskOutline.Criterion;
import dev.tactic.prolog.Source;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code reviews.csv}: the teacher's own marks and comments. Tactic never changes that file. */
public record Reviews(List<Review> lines) {
  public static final String FILE = "reviews.csv";

  /**
   * Reads the file, if there is one.
   *
   * @param warn is told of a column that has numbers in it, and is no check's
   * @throws UserError for points that are not plainly a number from 0 to those that there are
   */
  public static Reviews read(Path file, TaskOutline task, Consumer<String> warn)
      throws IOException {
    Source text = Files.exists(file) ? Spreadsheet.text(file) : Source.of("", "");
    if (text.text().isBlank()) {
      return new Reviews(List.of());
    }
    Spreadsheet sheet =
        Spreadsheet.parse(text, (row, next) -> isHeader(row, task))
            .orElseThrow(
                () ->
                    new UserError(
                        file + " needs the header id,student,score,comment above its lines"));
    Map<Integer, Criterion> checks = checkColumns(sheet.header(), task);
    for (int at = 0; at < sheet.header().cells().size(); at++) {
      int column = at;
      String heading = sheet.header().cell(column);
      if (!checks.containsKey(column)
          && !isOwn(sheet.header(), column)
          && !heading.isEmpty()
          && sheet.rows().stream().anyMatch(row -> Spreadsheet.isNumber(row.cell(column)))) {
        warn.accept(
            sheet.place(sheet.header())
                + ": no check is called '"
                + heading
                + "', so that column was not applied. There are: "
                + task.checks().stream().map(Criterion::name).collect(Collectors.joining("; ")));
      }
    }
    List<Review> lines = new ArrayList<>();
    for (Spreadsheet.Row row : sheet.rows()) {
      if (!isHeader(row, task)) {
        read(sheet, row, task, checks).ifPresent(lines::add);
      }
    }
    return new Reviews(lines);
  }

  private static boolean isHeader(Spreadsheet.Row row, TaskOutline task) {
    return row.column("id", "student") >= 0
        && (row.column("score") >= 0 || !checkColumns(row, task).isEmpty());
  }

  private static boolean isOwn(Spreadsheet.Row header, int column) {
    return Stream.of("id", "student", "name", "score", "comment", "comments")
        .anyMatch(name -> header.column(name) == column);
  }

  /**
   * A heading is a check's name as it is, or else the name of just one check but for case and
   * punctuation.
   */
  private static Map<Integer, Criterion> checkColumns(Spreadsheet.Row header, TaskOutline task) {
    Map<Integer, Criterion> columns = new TreeMap<>();
    for (int at = 0; at < header.cells().size(); at++) {
      String heading = Spreadsheet.asWritten(header.cell(at));
      List<Criterion> meant =
          task.checks().stream().filter(check -> check.name().equals(heading)).toList();
      if (meant.isEmpty()) {
        meant =
            task.checks().stream()
                .filter(check -> Student.key(check.name()).equals(Student.key(heading)))
                .toList();
      }
      if (meant.size() == 1 && !isOwn(header, at)) {
        columns.put(at, meant.get(0));
      }
    }
    return columns;
  }

  private static Optional<Review> read(
      Spreadsheet sheet, Spreadsheet.Row row, TaskOutline task, Map<Integer, Criterion> checks) {
    Spreadsheet.Row header = sheet.header();
    int commentAt = header.column("comment", "comments");
    BigDecimal score = points(sheet, row, header.column("score"), task.points());
    Map<String, BigDecimal> points = new HashMap<>();
    checks.forEach(
        (column, check) -> {
          BigDecimal given = points(sheet, row, column, check.points());
          if (given != null && points.put(check.name(), given) != null) {
            throw sheet.fault(row, "two columns give points for " + check.name());
          }
        });
    StringJoiner comment = new StringJoiner(sheet.separator() + " ").add(row.cell(commentAt));
    // A last column that was typed without quotes is split at its own commas.
    for (int at = commentAt + 1;
        commentAt == header.cells().size() - 1 && at < row.cells().size();
        at++) {
      if (!row.cell(at).isEmpty()) {
        comment.add(row.cell(at));
      }
    }
    return score == null && points.isEmpty() && comment.length() == 0
        ? Optional.empty()
        : Optional.of(
            new Review(
                sheet.place(row),
                row.cell(header.column("id")),
                Spreadsheet.asWritten(row.cell(header.column("student", "name"))),
                score,
                points,
                comment.toString()));
  }

  /** Null for an empty cell. */
  private static @Nullable BigDecimal points(
      Spreadsheet sheet, Spreadsheet.Row row, int column, BigDecimal most) {
    Spreadsheet.Row header = sheet.header();
    String typed = row.cell(column);
    String after = row.cell(column + 1);
    if (sheet.separator() == ','
        && typed.matches("\\d+")
        && after.matches("\\d{1,3}")
        && (column + 1 == header.column("comment", "comments")
            || row.cells().size() > header.cells().size())) {
      throw sheet.fault(
          row,
          typed
              + ","
              + after
              + " is ambiguous: it may be one number, or two cells. Write one number as "
              + typed
              + "."
              + after);
    }
    BigDecimal points = typed.isEmpty() ? null : sheet.number(row, column);
    if (points != null && points.compareTo(most) > 0) {
      throw sheet.fault(
          row,
          typed
              + " is more than the "
              + Credit.text(most)
              + " points that there are for "
              + header.cell(column));
    }
    return points;
  }

  /**
   * The file to start from: a line for each student who waits, and a column for each check that is
   * marked by hand.
   */
  public static String blank(List<ClassRow> rows, TaskOutline task) {
    List<String> header = new ArrayList<>(List.of("id", "student", "score", "comment"));
    task.checks().stream().filter(Criterion::byHand).forEach(check -> header.add(check.name()));
    List<List<String>> lines = new ArrayList<>(List.of(header));
    for (ClassRow row : rows) {
      if (row.flagged()) {
        List<String> line = new ArrayList<>(List.of(row.student().id(), row.student().name()));
        line.addAll(Collections.nCopies(header.size() - line.size(), ""));
        lines.add(line);
      }
    }
    return Spreadsheet.forPeople(lines);
  }

  /**
   * Each student's review.
   *
   * @param warn is told of a line that names nobody in the class
   * @throws UserError where a line could mean either of two students, or two lines mean one
   */
  public Map<Student, Review> byStudent(List<Student> students, Consumer<String> warn) {
    Map<Student, Review> reviews = new HashMap<>();
    for (Review line : lines) {
      List<Student> meant = meant(line, students);
      if (meant.size() > 1) {
        throw new UserError(
            line.place()
                + ": this may mean "
                + meant.get(0)
                + " or "
                + meant.get(1)
                + "; give the right ID and name");
      } else if (meant.isEmpty()) {
        String who =
            line.id().isEmpty() ? "is called '" + line.student() + "'" : "has the ID " + line.id();
        warn.accept(
            line.place() + ": nobody in the class " + who + ", so this line was not applied");
        continue;
      }
      Review earlier = reviews.put(meant.get(0), line);
      if (earlier != null) {
        throw new UserError(
            line.place() + ": " + meant.get(0) + " already has a review, at " + earlier.place());
      }
    }
    return reviews;
  }

  private static List<Student> meant(Review line, List<Student> students) {
    List<Student> byName = called(line.student(), students);
    if (line.id().isEmpty()) {
      return byName;
    }
    List<Student> byId = called(line.id(), students);
    if (byId.isEmpty()) {
      // The worksheet's "Participant 123", or a spreadsheet's 123.0.
      String number = line.id().replaceAll("^\\D+|[.,]0+$", "");
      byId =
          students.stream()
              .filter(student -> !number.isEmpty() && student.id().equals(number))
              .toList();
    }
    boolean disagree = !byId.isEmpty() && !byName.isEmpty() && Collections.disjoint(byId, byName);
    return disagree ? List.of(byId.get(0), byName.get(0)) : byId;
  }

  /** Those with exactly this name or ID, or else with one that differs only in its spelling. */
  private static List<Student> called(String typed, List<Student> students) {
    List<Student> exact =
        students.stream()
            .filter(
                student ->
                    !typed.isEmpty()
                        && (student.name().equals(typed) || student.id().equals(typed)))
            .toList();
    return exact.isEmpty()
        ? students.stream().filter(student -> student.answersTo(typed)).toList()
        : exact;
  }
}
