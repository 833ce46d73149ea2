package dev.tactic.grading.gradebook;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tactic.files.UserError;
import dev.tactic.game.Mark;
import dev.tactic.grading.intake.Student;
import dev.tactic.grading.judge.Grade;
import dev.tactic.grading.judge.Grade.LostGame;
import dev.tactic.grading.judge.Grade.SeatGrade;
import dev.tactic.grading.judge.Standing;
import dev.tactic.grading.judge.TaskOutline;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/**
 * Reads an output folder of version 1 back from its reports. The rows come from {@code grades.csv}.
 * The task, the pages and the flags come from {@code index.html}, and the games from {@code
 * junit.xml}, where those files are still there.
 */
final class FirstVersion {
  private static final Pattern TASK =
      Pattern.compile(" on ((\\d)x(\\d), line (\\d), goal [a-z-]+)");
  private static final Pattern POINTS = Pattern.compile("mean, of ([\\d.]+)");

  private final Spreadsheet sheet;
  private final Document index;
  private final Map<String, Element> pageRows = new HashMap<>();
  private final Map<String, Element> suites = new HashMap<>();

  private FirstVersion(Path folder) throws IOException {
    Path grades = folder.resolve(StoredClass.GRADES);
    sheet =
        Spreadsheet.parse(
                Spreadsheet.text(grades),
                (row, next) ->
                    Stream.of("student", "id", "x", "o", "score")
                        .allMatch(name -> row.column(name) >= 0))
            .orElseThrow(
                () -> new UserError(grades + " does not have the columns that Tactic writes"));
    index = Jsoup.parse(text(folder.resolve(StoredClass.INDEX)));
    boolean hasIds = index.select("th").eachText().contains("ID");
    for (Element row : index.select("tbody tr:has(td.name + td)")) {
      String id = hasIds ? row.child(1).text() : "";
      pageRows.put(label(new Student(row.child(0).wholeText(), id)), row);
    }
    Document junit = Jsoup.parse(text(folder.resolve(StoredClass.JUNIT)), Parser.xmlParser());
    junit.select("testsuite").forEach(suite -> suites.put(suite.attr("name"), suite));
  }

  static StoredClass read(Path folder, TaskOutline otherwise) throws IOException {
    FirstVersion old = new FirstVersion(folder);
    List<Grade> grades = old.sheet.rows().stream().map(old::grade).toList();
    List<String> pages = PageNames.of(grades.stream().map(Grade::student).toList(), List.of());
    List<StudentEntry> entries = new ArrayList<>();
    for (Grade grade : grades) {
      Element row = old.pageRows.get(label(grade.student()));
      String link = row == null ? "" : row.select("a").attr("href");
      String page = URLDecoder.decode(link.substring(link.indexOf('/') + 1), UTF_8);
      entries.add(
          new StudentEntry(
              grade, page.isEmpty() ? pages.get(entries.size()) : page, grade.reasons(), 0, null));
    }
    return SecondVersion.upgraded(
        new StoredClass(1, old.task(grades, otherwise), null, null, 0, entries), 0);
  }

  private TaskOutline task(List<Grade> grades, TaskOutline otherwise) {
    Matcher task = TASK.matcher(index.select("header").text());
    Matcher points = POINTS.matcher(index.select("header dt").text());
    if (!task.find() || !points.find() || grades.isEmpty()) {
      return otherwise;
    }
    return new TaskOutline(
        "",
        task.group(1),
        Stream.of(2, 3, 4).map(group -> Integer.valueOf(task.group(group))).toList(),
        grades.get(0).seats().stream().map(SeatGrade::mark).toList(),
        new BigDecimal(points.group(1)),
        otherwise.partial(),
        List.of(),
        null);
  }

  private Grade grade(Spreadsheet.Row row) {
    Student student = new Student(cell(row, "student"), cell(row, "id"));
    Element suite = suites.getOrDefault(label(student), new Element("testsuite"));
    Element pageRow = pageRows.get(label(student));
    String note = cell(row, "note");
    BigDecimal score =
        cell(row, "score").isEmpty() ? null : sheet.number(row, sheet.header().column("score"));
    List<SeatGrade> seats = new ArrayList<>();
    for (Mark mark : Mark.values()) {
      String verdict = cell(row, mark.toString());
      if (!verdict.isEmpty()) {
        seats.add(
            seat(mark, verdict, suite.selectFirst("testcase[name=as " + mark + "] > *"), note));
      }
    }
    Element loadError = suite.selectFirst("error[type=load-error]");
    return new Grade(
        student,
        cell(row, "file"),
        seats,
        List.of(),
        score,
        pageRow == null ? score == null || loadError != null : !pageRow.select(".flag").isEmpty(),
        loadError == null ? null : loadError.attr("message"),
        "",
        note,
        note,
        List.of());
  }

  /**
   * A seat, from its verdict and its JUnit test's {@code failure}, {@code error} or {@code
   * skipped}.
   */
  private static SeatGrade seat(Mark mark, String verdict, @Nullable Element result, String note) {
    Standing standing =
        switch (verdict) {
          case "proved" -> Standing.PROVED;
          case "undecided" -> Standing.UNDECIDED;
          case "no-player", "not-submitted" -> Standing.MISSING;
          case "illegal-move", "no-move", "error" -> Standing.BROKEN;
          default ->
              result != null && result.nameIs("skipped") ? Standing.EXCUSED : Standing.BEATEN;
        };
    if (result == null) {
      return new SeatGrade(mark, verdict, standing, note, null);
    }
    LostGame game = null;
    if (result.text().startsWith("Moves:")) {
      List<Integer> moves =
          Pattern.compile("\\d{1,2}")
              .matcher(result.text())
              .results()
              .map(cell -> Integer.valueOf(cell.group()))
              .toList();
      game = new LostGame(moves, 0, List.of(), "");
    }
    return new SeatGrade(mark, verdict, standing, result.attr("message"), game);
  }

  private String cell(Spreadsheet.Row row, String column) {
    return Spreadsheet.asWritten(row.cell(sheet.header().column(column)));
  }

  private static String label(Student student) {
    return student.name() + (student.id().isEmpty() ? "" : " (" + student.id() + ")");
  }

  private static String text(Path file) throws IOException {
    return Files.isRegularFile(file) ? Spreadsheet.text(file).text() : "";
  }
}
