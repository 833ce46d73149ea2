package dev.tactic.grading.upload;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tactic.analysis.assignment.Credit;
import dev.tactic.grading.gradebook.ClassRow;
import dev.tactic.grading.gradebook.Spreadsheet;
import dev.tactic.grading.intake.Layout;
import dev.tactic.grading.intake.Student;
import dev.tactic.views.text.PlainText;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Canvas's export of a gradebook. The file for its import has the columns that name a student and
 * the one assignment's, so no other mark can change. A blank would erase a mark, so a student
 * without a score has no row; and {@code Points Possible} would set the maximum, so it has none.
 */
final class CanvasGradebook implements ClassRoster {
  /** An assignment's column, as in {@code Homework 9 (4711)}. */
  private static final Pattern ASSIGNMENT = Pattern.compile("(?s)(.*?) *\\((\\d+)\\)");

  private static final String EXCUSED = "EX";

  private final Spreadsheet sheet;
  private final List<Member> members = new ArrayList<>();

  /** How many columns name the student. */
  private final int leading;

  /** The assignment's column; -1 where the gradebook has none yet. */
  private final int markAt;

  private final String heading;

  CanvasGradebook(Spreadsheet sheet, String wantedColumn, String title) {
    this.sheet = sheet;
    Spreadsheet.Row header = sheet.header();
    List<Integer> assignments = assignmentColumns(header);
    int idAt = Math.max(1, header.column("ID"));
    int sectionAt = header.column("Section");
    leading =
        sectionAt >= 0
            ? sectionAt + 1
            : assignments.isEmpty() ? header.cells().size() : assignments.get(0);
    // Totals are named like assignments, and have "(read only)" in place of their points.
    List<Integer> open =
        assignments.stream()
            .filter(at -> sheet.rows().stream().noneMatch(row -> row.cell(at).startsWith("(")))
            .toList();
    markAt =
        open.isEmpty()
            ? header.column(wantedColumn.isEmpty() ? title : wantedColumn)
            : choose(open, wantedColumn, title);
    heading =
        markAt >= leading
            ? header.cell(markAt)
            : Stream.of(wantedColumn, title, "Tactic")
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElseThrow();
    for (Spreadsheet.Row row : sheet.rows()) {
      String id = row.cell(idAt).replaceFirst("[.,]0+$", "");
      List<String> naming =
          IntStream.range(0, leading).mapToObj(at -> at == idAt ? id : row.cell(at)).toList();
      if (id.matches("\\d+")) {
        String name = String.join(", ", IntStream.range(0, idAt).mapToObj(row::cell).toList());
        members.add(new Member(new Student(name, id), naming, row));
      } else if (!id.isEmpty()) {
        throw sheet.fault(row, "'" + id + "' is no Canvas ID; a spreadsheet may have changed it");
      }
    }
    if (members.isEmpty()) {
      throw sheet.fault(header, "no student's row follows this header");
    }
  }

  /** In another language it is known by a column of an assignment, after those of the student. */
  static boolean isHeader(Spreadsheet.Row row, Spreadsheet.Row next) {
    List<Integer> assignments = assignmentColumns(row);
    return (row.column("Student", "LastName") == 0 && row.column("ID") > 0)
        || (!assignments.isEmpty() && assignments.get(0) >= 3 && next.cell(1).matches("\\d*"));
  }

  private static List<Integer> assignmentColumns(Spreadsheet.Row header) {
    return IntStream.range(0, header.cells().size())
        .filter(at -> ASSIGNMENT.matcher(header.cell(at)).matches())
        .boxed()
        .toList();
  }

  /**
   * The column that is named by its title or number, or has the assignment's title, or is alone.
   */
  private int choose(List<Integer> assignments, String wanted, String title) {
    if (wanted.isEmpty() && assignments.size() == 1) {
      return assignments.get(0);
    }
    String key = Student.key(wanted.isEmpty() ? title : wanted);
    List<Integer> fitting =
        assignments.stream()
            .filter(
                at ->
                    Stream.of("$0", "$1", "$2")
                        .map(part -> ASSIGNMENT.matcher(sheet.header().cell(at)).replaceFirst(part))
                        .anyMatch(name -> Student.key(name).equals(key)))
            .toList();
    if (fitting.size() != 1) {
      throw sheet.fault(
          sheet.header(),
          "say with --roster-column which assignment gets the marks: "
              + assignments.stream().map(sheet.header()::cell).collect(Collectors.joining(", ")));
    }
    return fitting.get(0);
  }

  @Override
  public Layout platform() {
    return Layout.CANVAS;
  }

  @Override
  public List<Member> members() {
    return members;
  }

  /** From the row of possible points, which comes before the first student's. */
  @Override
  public Optional<BigDecimal> maximum() {
    return sheet.rows().stream()
        .takeWhile(row -> !row.equals(members.get(0).row()))
        .filter(row -> markAt >= leading && !row.cell(markAt).isEmpty())
        .filter(row -> row.column("Points Possible") == 0 || row.cell(markAt).matches("\\d.*"))
        .findFirst()
        .map(row -> sheet.number(row, markAt));
  }

  @Override
  public Map<Student, List<Member>> match(List<Student> senders) {
    Map<String, List<Member>> byId =
        members.stream().collect(Collectors.groupingBy(member -> member.student().id()));
    return senders.stream()
        .collect(
            Collectors.toMap(
                sender -> sender, sender -> byId.getOrDefault(sender.id(), List.of())));
  }

  @Override
  public String grades(
      Map<Member, ClassRow> rows,
      BigDecimal points,
      UnaryOperator<BigDecimal> scale,
      Consumer<String> warn) {
    List<List<String>> lines =
        new ArrayList<>(
            List.of(
                line(
                    IntStream.range(0, leading).mapToObj(sheet.header()::cell).toList(), heading)));
    for (Member member : members) {
      ClassRow row = rows.get(member);
      BigDecimal score = row == null ? null : row.score();
      if (row == null || score == null) {
        continue;
      }
      if (member.row().cell(markAt).equalsIgnoreCase(EXCUSED) && !row.reviewed()) {
        warn.accept(member.student() + " is excused in Canvas, and stays so");
      } else {
        lines.add(line(member.aliases(), Credit.text(scale.apply(score))));
      }
    }
    return Spreadsheet.forImport(lines);
  }

  private static List<String> line(List<String> naming, String last) {
    return Stream.concat(naming.stream(), Stream.of(last)).toList();
  }

  /**
   * Canvas finds the submission by the first two numbers in the name, and gives the feedback the
   * name of the student's own file. So it is plain text, as Prolog comments.
   */
  @Override
  public Optional<FeedbackFile> feedback(
      ClassRow row, Student sender, List<Member> to, Path page, BigDecimal points) {
    if (row.entry().upload() == 0) {
      return Optional.empty();
    }
    String text =
        (Upload.verdict(row, points) + "\n" + row.comment()).strip() + "\n\n" + row.entry().text();
    String comments =
        PlainText.of(text)
            .lines()
            .map(line -> ("% " + line).stripTrailing() + "\n")
            .collect(Collectors.joining());
    return Optional.of(
        new FeedbackFile(
            (sender.isAnonymous() ? "" : "feedback_")
                + sender.id()
                + "_"
                + row.entry().upload()
                + "_report.txt",
            stream -> stream.write(comments.getBytes(UTF_8))));
  }

  @Override
  public List<String> steps(Path grades, Path feedback) {
    return List.of(
        "1. In Canvas's gradebook, first choose \"Import\" and give it " + grades + ".",
        markAt >= leading
            ? "   It fills the column " + heading + "."
            : "   Canvas will propose a new assignment, " + heading + ".",
        "2. Then choose \"Re-Upload Submissions\" on the assignment's page and give it "
            + feedback
            + ".");
  }
}
