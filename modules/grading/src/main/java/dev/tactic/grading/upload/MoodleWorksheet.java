package dev.tactic.grading.upload;

import dev.tactic.analysis.assignment.Credit;
import dev.tactic.grading.gradebook.ClassRow;
import dev.tactic.grading.gradebook.Spreadsheet;
import dev.tactic.grading.intake.Layout;
import dev.tactic.grading.intake.Student;
import dev.tactic.views.text.PlainText;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Entities;

/**
 * Moodle's offline grading worksheet. Its importer wants the header in the teacher's language, so
 * the header is kept. A column that has no known name is found by its place: Moodle writes the
 * identifier, the name, ..., the grade, the maximum, ..., the grade's date, and the comment.
 */
final class MoodleWorksheet implements ClassRoster {
  /** As in {@code Participant 123} and {@code Teilnehmer/in123}. */
  private static final Pattern IDENTIFIER =
      Pattern.compile("\\p{L}[\\p{L}\\p{M}/*:_()\\h#-]*(\\d+)");

  private static final Pattern COMMENT_HEADER =
      Pattern.compile("(?i)\\D*(feedback|[ck]omm?ent)\\D*");
  private static final Pattern DATE = Pattern.compile("-|(?=.*\\d{4}).*\\d[:.h]\\d\\d.*");
  private static final String[] NAME_HEADERS = {"Full name"};
  private static final String[] GRADE_HEADERS = {"Grade", "Bewertung", "Note", "Calificación"};
  private static final String[] MAXIMUM_HEADERS = {
    "Maximum grade", "Bestwertung", "Note maximale", "Calificación máxima"
  };
  private static final String[] GROUP_HEADERS = {
    "Group", "Gruppe", "Groupe", "Grupo", "Gruppo", "Groep"
  };

  /** What follows this in a comment is Tactic's own, and is replaced by the next upload. */
  private static final String OWN_COMMENT = "Tactic: ";

  private final Spreadsheet sheet;
  private final List<Member> members = new ArrayList<>();
  private final int gradeAt;
  private final int maximumAt;
  private final int dateAt;
  private final int commentAt;
  private final Instant downloaded;

  MoodleWorksheet(Spreadsheet sheet, String wantedColumn, Instant downloaded) {
    this.sheet = sheet;
    this.downloaded = downloaded;
    Spreadsheet.Row header = sheet.header();
    int idAt = identifierColumn(sheet.rows().get(0));
    List<Spreadsheet.Row> rows =
        sheet.rows().stream().filter(row -> IDENTIFIER.matcher(row.cell(idAt)).matches()).toList();
    for (Spreadsheet.Row row : sheet.rows()) {
      if (row.cells().size() > header.cells().size()
          && !row.cell(row.cells().size() - 1).isEmpty()) {
        throw sheet.fault(row, "this row has more cells than the header");
      }
    }
    maximumAt =
        header.column(MAXIMUM_HEADERS) >= 0 ? header.column(MAXIMUM_HEADERS) : maximumColumn(rows);
    int named = wantedColumn.isEmpty() ? header.column(GRADE_HEADERS) : header.column(wantedColumn);
    gradeAt = named >= 0 || !wantedColumn.isEmpty() ? named : maximumAt - 1;
    if (gradeAt < 0) {
      throw sheet.fault(header, "no column of grades was found; name it with --roster-column");
    } else if (maximumAt < 0 && rows.get(0).cell(gradeAt + 1).contains("\n")) {
      throw sheet.fault(
          header, "this assignment is graded on a scale of words; give it points in Moodle");
    }
    dateAt = dateColumn(rows);
    commentAt = commentColumn();
    int nameAt = header.column(NAME_HEADERS) >= 0 ? header.column(NAME_HEADERS) : idAt + 1;
    boolean anonymous = header.column(NAME_HEADERS) < 0 && holdsNoNames(rows, nameAt);
    for (Spreadsheet.Row row : rows) {
      String id = IDENTIFIER.matcher(row.cell(idAt)).replaceFirst("$1");
      List<String> aliases =
          IntStream.range(0, Math.max(gradeAt, nameAt + 1)).mapToObj(row::cell).toList();
      members.add(new Member(new Student(row.cell(anonymous ? idAt : nameAt), id), aliases, row));
    }
  }

  static boolean isHeader(Spreadsheet.Row row, Spreadsheet.Row next) {
    int idAt = identifierColumn(next);
    return idAt >= 0
        && (idAt == 0 || idAt == row.column("Identifier"))
        && IntStream.range(0, row.cells().size()).filter(at -> !row.cell(at).isEmpty()).count() >= 3
        && !IDENTIFIER.matcher(row.cell(idAt)).matches()
        && !row.cell(idAt).isEmpty()
        && row.column("ID") <= 0
        && !CanvasGradebook.isHeader(row, next);
  }

  private static int identifierColumn(Spreadsheet.Row row) {
    return IntStream.range(0, row.cells().size())
        .filter(at -> IDENTIFIER.matcher(row.cell(at)).matches())
        .min()
        .orElse(-1);
  }

  /** The last column with one number all the way down, after one with only numbers and gaps. */
  private int maximumColumn(List<Spreadsheet.Row> rows) {
    return IntStream.range(2, sheet.header().cells().size())
        .filter(at -> Spreadsheet.isNumber(rows.get(0).cell(at)))
        .filter(at -> rows.stream().allMatch(row -> row.cell(at).equals(rows.get(0).cell(at))))
        .filter(
            at ->
                rows.stream()
                    .map(row -> row.cell(at - 1))
                    .allMatch(cell -> cell.isEmpty() || Spreadsheet.isNumber(cell)))
        .max()
        .orElse(-1);
  }

  /**
   * With anonymous submissions the status follows the identifier. Names have the status after them,
   * and hardly repeat.
   */
  private boolean holdsNoNames(List<Spreadsheet.Row> rows, int column) {
    long distinct = rows.stream().map(row -> row.cell(column)).distinct().count();
    return column + 1 >= gradeAt
        || 4 * distinct <= 3L * rows.size()
        || column == sheet.header().column("Status", "Statut", "Estado");
  }

  /** The grade's date is the last column of dates. */
  private int dateColumn(List<Spreadsheet.Row> rows) {
    int named = sheet.header().column("Last modified (grade)");
    return named >= 0
        ? named
        : IntStream.range(gradeAt + 1, sheet.header().cells().size())
            .filter(
                at ->
                    rows.stream()
                        .map(row -> row.cell(at))
                        .allMatch(
                            cell -> DATE.matcher(cell).matches() && !cell.contains(OWN_COMMENT)))
            .max()
            .orElse(-1);
  }

  /**
   * The comment follows the grade's date. The columns of single markers come later, and have their
   * numbers.
   */
  private int commentColumn() {
    Spreadsheet.Row header = sheet.header();
    if (dateAt >= 0
        && header.column("Last modified (grade)") < 0
        && header.cell(dateAt + 1).matches("\\D+")) {
      return dateAt + 1;
    }
    int named = header.column("Feedback comments");
    return named >= 0
        ? named
        : IntStream.range(1, header.cells().size())
            .filter(at -> COMMENT_HEADER.matcher(header.cell(at)).matches())
            .max()
            .orElse(-1);
  }

  /** Moodle writes no thousands separator, so {@code 100.000} is a hundred. */
  private BigDecimal maximumIn(Spreadsheet.Row row) {
    String cell = row.cell(maximumAt);
    return Spreadsheet.isNumber(cell)
        ? new BigDecimal(cell.replace(',', '.'))
        : sheet.number(row, maximumAt);
  }

  @Override
  public Layout platform() {
    return Layout.MOODLE;
  }

  @Override
  public List<Member> members() {
    return members;
  }

  @Override
  public Optional<BigDecimal> maximum() {
    return members.stream()
        .map(Member::row)
        .filter(row -> !row.cell(maximumAt).isEmpty())
        .findFirst()
        .map(this::maximumIn);
  }

  /**
   * A folder's number is a participant's, or from Moodle 4.1 a team's. The two kinds overlap, so
   * where there are teams a number counts only together with the participant's name.
   */
  @Override
  public Map<Student, List<Member>> match(List<Student> senders) {
    Map<String, Member> byId = new HashMap<>();
    Map<String, List<Member>> byAlias = new HashMap<>();
    for (Member member : members) {
      byId.put(member.student().id(), member);
      member.aliases().stream()
          .map(Student::key)
          .distinct()
          .filter(alias -> !alias.isEmpty() && !member.student().answersTo(alias))
          .forEach(alias -> byAlias.computeIfAbsent(alias, key -> new ArrayList<>()).add(member));
    }
    boolean teams =
        sheet.header().column(GROUP_HEADERS) >= 0
            || senders.stream().anyMatch(sender -> byAlias.containsKey(Student.key(sender.name())));
    Map<Student, List<Member>> matched = new HashMap<>();
    for (Student sender : senders) {
      Member own = byId.get(sender.id());
      if (own != null && (!teams || isNamedIn(own, sender))) {
        matched.put(sender, List.of(own));
      } else {
        matched.put(sender, byAlias.getOrDefault(Student.key(sender.name()), List.of()));
      }
    }
    return matched;
  }

  private static boolean isNamedIn(Member member, Student sender) {
    String folder = Student.key(sender.name() + sender.id());
    return Arrays.stream(member.student().name().split("\\h+", -1))
        .allMatch(word -> folder.contains(Student.key(word)));
  }

  @Override
  public String grades(
      Map<Member, ClassRow> rows,
      BigDecimal points,
      UnaryOperator<BigDecimal> scale,
      Consumer<String> warn) {
    int width = sheet.header().cells().size();
    List<List<String>> lines = new ArrayList<>();
    lines.add(IntStream.range(0, width).mapToObj(sheet.header()::cell).toList());
    for (Member member : members) {
      List<String> cells =
          new ArrayList<>(IntStream.range(0, width).mapToObj(member.row()::cell).toList());
      ClassRow row = rows.get(member);
      BigDecimal score = row == null ? null : row.score();
      if (score != null) {
        String mark = Credit.text(scale.apply(score));
        cells.set(
            gradeAt, member.row().cell(maximumAt).contains(",") ? mark.replace('.', ',') : mark);
      }
      if (row != null && commentAt >= 0 && (score != null || !row.comment().isEmpty())) {
        cells.set(commentAt, comment(cells.get(commentAt), row, points, scale));
      }
      // Moodle skips a row whose grade is newer than this date, and cannot read the dates that it
      // writes in most
      // languages. The time of the download still protects what was changed on the site since.
      if (row != null && dateAt >= 0 && (score != null || !row.comment().isEmpty())) {
        cells.set(dateAt, downloaded.toString());
      }
      lines.add(cells);
    }
    return Spreadsheet.forImport(lines);
  }

  /** A comment is HTML. What the teacher wrote in Moodle stays in front. */
  private static String comment(
      String earlier, ClassRow row, BigDecimal points, UnaryOperator<BigDecimal> scale) {
    int own = earlier.indexOf(OWN_COMMENT);
    String kept = (own < 0 ? earlier : earlier.substring(0, own)).strip();
    BigDecimal score = row.score();
    boolean scaled = score != null && scale.apply(score).compareTo(score) != 0;
    String words =
        Stream.of(
                Upload.verdict(row, points),
                score != null && scaled
                    ? "That is " + Credit.text(scale.apply(score)) + " on the scale here."
                    : "",
                row.reasons(),
                row.comment())
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining(" "));
    return (kept + " " + OWN_COMMENT + Entities.escape(PlainText.line(words))).strip();
  }

  /** The importer splits a folder's name at each {@code _}, so the name in it must have none. */
  @Override
  public Optional<FeedbackFile> feedback(
      ClassRow row, Student sender, List<Member> to, Path page, BigDecimal points) {
    // Some versions take a team's number for the participant's who has the same.
    boolean misdelivered =
        members.stream()
            .anyMatch(member -> member.student().id().equals(sender.id()) && !to.contains(member));
    if (misdelivered || !Files.isRegularFile(page)) {
      return Optional.empty();
    }
    String name = sender.name().replaceAll("[_/\\\\\\p{Cntrl}]", " ").replaceFirst("^[.~\\s]+", "");
    return Optional.of(
        new FeedbackFile(
            name + "_" + sender.id() + "_assignsubmission_file_/feedback.html",
            stream -> Files.copy(page, stream)));
  }

  @Override
  public List<String> steps(Path grades, Path feedback) {
    return List.of(
        "1. In Moodle, first choose \"Upload grading worksheet\" and give it " + grades + ".",
        "   For a second upload, tick \"Allow updating records that have been modified more recently\".",
        "2. Then choose \"Upload multiple feedback files in a zip\" and give it " + feedback + ".");
  }
}
