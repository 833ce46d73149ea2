package dev.tactic.grading.gradebook;

import dev.tactic.analysis.assignment.Credit;
import dev.tactic.files.UserError;
import dev.tactic.grading.intake.Student;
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
import java.util.function.Consumer;

/** {@code reviews.csv}: the teacher's own marks and comments. Tactic never changes that file. */
public record Reviews(List<Review> lines) {
  public static final String FILE = "reviews.csv";

  /**
   * Reads the file, if there is one.
   *
   * @throws UserError for a line whose score is not plainly a number from 0 to the points
   */
  public static Reviews read(Path file, BigDecimal points) throws IOException {
    Source text = Files.exists(file) ? Spreadsheet.text(file) : Source.of("", "");
    if (text.text().isBlank()) {
      return new Reviews(List.of());
    }
    Spreadsheet sheet =
        Spreadsheet.parse(text, (row, next) -> isHeader(row))
            .orElseThrow(
                () ->
                    new UserError(
                        file + " needs the header id,student,score,comment above its lines"));
    List<Review> lines = new ArrayList<>();
    for (Spreadsheet.Row row : sheet.rows()) {
      if (!isHeader(row)) {
        read(sheet, row, points).ifPresent(lines::add);
      }
    }
    return new Reviews(lines);
  }

  private static boolean isHeader(Spreadsheet.Row row) {
    return row.column("id", "student") >= 0 && row.column("score") >= 0;
  }

  private static Optional<Review> read(Spreadsheet sheet, Spreadsheet.Row row, BigDecimal points) {
    Spreadsheet.Row header = sheet.header();
    int scoreAt = header.column("score");
    int commentAt = header.column("comment", "comments");
    String typed = row.cell(scoreAt);
    String after = row.cell(scoreAt + 1);
    if (sheet.separator() == ','
        && typed.matches("\\d+")
        && after.matches("\\d{1,3}")
        && (scoreAt + 1 == commentAt || row.cells().size() > header.cells().size())) {
      throw sheet.fault(
          row,
          (typed + "," + after + " is ambiguous: it may be one score, or a score and a comment. ")
              + ("Write the score as " + typed + "." + after));
    }
    BigDecimal score = typed.isEmpty() ? null : sheet.number(row, scoreAt);
    if (score != null && score.compareTo(points) > 0) {
      throw sheet.fault(
          row, typed + " is more than the " + Credit.text(points) + " points that there are");
    }
    StringJoiner comment = new StringJoiner(sheet.separator() + " ").add(row.cell(commentAt));
    // A last column that was typed without quotes is split at its own commas.
    for (int at = commentAt + 1;
        commentAt == header.cells().size() - 1 && at < row.cells().size();
        at++) {
      if (!row.cell(at).isEmpty()) {
        comment.add(row.cell(at));
      }
    }
    return score == null && comment.length() == 0
        ? Optional.empty()
        : Optional.of(
            new Review(
                sheet.place(row),
                row.cell(header.column("id")),
                Spreadsheet.asWritten(row.cell(header.column("student", "name"))),
                score,
                comment.toString()));
  }

  /** The file to start from: a line to fill in for each student who waits for a review. */
  public static String blank(List<ClassRow> rows) {
    List<List<String>> lines =
        new ArrayList<>(List.of(List.of("id", "student", "score", "comment")));
    rows.stream()
        .filter(ClassRow::flagged)
        .forEach(row -> lines.add(List.of(row.student().id(), row.student().name(), "", "")));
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
