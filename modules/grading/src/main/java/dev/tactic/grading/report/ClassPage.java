package dev.tactic.grading.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tactic.analysis.assignment.Credit;
import dev.tactic.game.Mark;
import dev.tactic.game.text.Numbers;
import dev.tactic.grading.gradebook.ClassRow;
import dev.tactic.grading.gradebook.PageNames;
import dev.tactic.grading.judge.Grade;
import dev.tactic.grading.judge.Grade.SeatGrade;
import dev.tactic.grading.judge.Standing;
import dev.tactic.grading.judge.TaskOutline;
import dev.tactic.grading.report.ReportColumn.Look;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** {@code index.html}: the class at a glance, for the teacher. */
public final class ClassPage {
  record Heading(String text, String title, String look) {}

  /**
   * One cell of the table.
   *
   * @param tone the standing that colours it, if it is a verdict
   * @param badge a word that stands before its text, and is not part of it
   */
  record Cell(
      String look,
      String heading,
      String text,
      String link,
      String tone,
      String badge,
      boolean numeric) {
    List<Phrase> words() {
      return look.equals("of-note") ? Phrase.of(text) : List.of(new Phrase(text, false));
    }
  }

  record Row(String tags, List<Cell> cells) {}

  record Slice(String verdict, String standing, int count) {}

  record Bar(String seat, List<Slice> slices) {}

  record Link(String name, String link) {}

  record Group(String name, int size, List<Link> students) {}

  private ClassPage() {}

  public static String of(List<ClassRow> rows, TaskOutline task) {
    ClassFindings findings = new ClassFindings(rows, task);
    ClassStatistics tally = ClassStatistics.of(rows, task.points());
    // The note is the widest, so it goes last. A column that is empty for all is left out.
    List<ReportColumn> columns =
        ReportColumn.in(ReportColumn.Place.PAGE, task).stream()
            .filter(
                column ->
                    column.look() == Look.NUMBER
                        || rows.stream().anyMatch(row -> !column.text(row).isEmpty()))
            .sorted(Comparator.comparing(column -> column.look() == Look.NOTE))
            .toList();
    Map<String, Object> values = new HashMap<>();
    values.put("task", task);
    values.put("submissions", Numbers.counted(tally.submitted(), "submission"));
    values.put("points", Credit.text(task.points()));
    values.put("tally", tally);
    values.put("hasLines", false);
    values.put(
        "bars",
        task.seats().stream()
            .map(mark -> bar(mark, rows))
            .filter(bar -> !bar.slices.isEmpty())
            .toList());
    Templates.putList(values, "checks", findings.checks());
    Templates.putList(values, "ideas", findings.ideas());
    Templates.putList(values, "games", findings.commonGames());
    Templates.putList(
        values, "groups", findings.alike().stream().map(alike -> group("", alike)).toList());
    Templates.putList(
        values,
        "open",
        findings.toMark().stream().map(open -> group(open.name(), open.rows())).toList());
    values.put("advice", Phrase.sentence(findings.oneSeat().orElse("")));
    values.put(
        "headings",
        columns.stream()
            .map(column -> new Heading(column.heading(), column.key(), look(column)))
            .toList());
    values.put("rows", rows.stream().map(row -> row(row, columns, findings)).toList());
    return Templates.fill("class.html", values);
  }

  private static Row row(ClassRow row, List<ReportColumn> columns, ClassFindings findings) {
    List<String> tags = new ArrayList<>(findings.missedBy(row));
    if (row.inDoubt()) {
      tags.add("review");
    }
    if (!row.entry().submitted()) {
      tags.add("absent");
    } else if (row.score() == null) {
      tags.add("unscored");
    }
    return new Row(
        String.join(" ", tags), columns.stream().map(column -> cell(row, column)).toList());
  }

  private static Cell cell(ClassRow row, ReportColumn column) {
    Grade grade = row.grade();
    Optional<Standing> tone =
        switch (column.look()) {
          case VERDICT ->
              grade.seats().stream()
                  .filter(seat -> seat.mark().toString().equals(column.key()))
                  .map(SeatGrade::standing)
                  .findAny();
          case CHECK ->
              grade
                  .check(column.key())
                  .map(check -> row.isSet(check) ? Standing.MANUAL : check.standing());
          case TEXT, LINK, FILE, NUMBER, NOTE -> Optional.empty();
        };
    String badge =
        column.look() == Look.NOTE && row.flagged()
            ? (row.inDoubt() ? "Review" : "To mark")
            : column.look() == Look.FILE && grade.loadError() != null ? "load error" : "";
    return new Cell(
        look(column),
        column.look() == Look.CHECK ? column.key() : column.heading(),
        column.text(row),
        column.look() == Look.LINK ? link(row) : "",
        tone.map(Standing::toString).orElse(""),
        badge,
        column.look() == Look.NUMBER || column.look() == Look.CHECK);
  }

  private static String look(ReportColumn column) {
    return "of-" + column.look().name().toLowerCase(Locale.ROOT);
  }

  private static String link(ClassRow row) {
    return row.entry().submitted()
        ? PageNames.FOLDER + "/" + URLEncoder.encode(row.entry().page(), UTF_8)
        : "";
  }

  private static Group group(String name, List<ClassRow> rows) {
    return new Group(
        name,
        rows.size(),
        rows.stream().map(row -> new Link(row.student().name(), link(row))).toList());
  }

  private static Bar bar(Mark mark, List<ClassRow> rows) {
    Map<SeatGrade, Integer> counts =
        new TreeMap<>(Comparator.comparing(SeatGrade::standing).thenComparing(SeatGrade::verdict));
    rows.stream()
        .filter(row -> row.entry().submitted())
        .flatMap(row -> row.grade().seat(mark).stream())
        .forEach(seat -> counts.merge(seat, 1, Integer::sum));
    List<Slice> slices = new ArrayList<>();
    counts.forEach(
        (seat, count) -> slices.add(new Slice(seat.verdict(), seat.standing().toString(), count)));
    return new Bar(mark.toString(), slices);
  }
}
