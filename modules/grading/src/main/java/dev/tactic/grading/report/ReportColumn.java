package dev.tactic.grading.report;

import dev.tactic.analysis.assignment.Credit;
import dev.tactic.game.Mark;
import dev.tactic.grading.gradebook.ClassRow;
import dev.tactic.grading.gradebook.Spreadsheet;
import dev.tactic.grading.judge.Grade;
import dev.tactic.grading.judge.TaskOutline;
import dev.tactic.views.assignment.MarkSheetJson;
import dev.tactic.views.json.JsonObject;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One column of the class's report. To add a column, add a line to {@link #of}: {@code grades.csv},
 * the table of the class page and {@code --json} are all written from that list.
 *
 * @param key its name in the CSV and the JSON
 * @param heading its name on the page
 * @param value a row's text, number or truth value in it; null for none
 */
public record ReportColumn(
    String key,
    String heading,
    Look look,
    Set<Place> places,
    Function<ClassRow, @Nullable Object> value) {

  /** Where a column appears. */
  enum Place {
    CSV,
    PAGE,
    JSON
  }

  /** How the page shows a column's cells. */
  enum Look {
    TEXT,
    LINK,
    FILE,
    VERDICT,
    NUMBER,
    CHECK,
    NOTE
  }

  /** The columns in their order. Scripts rely on the first seven of the CSV, so add after those. */
  private static List<ReportColumn> of(TaskOutline task) {
    List<ReportColumn> columns = new ArrayList<>();
    columns.add(everywhere("student", "Student", Look.LINK, row -> row.student().name()));
    columns.add(everywhere("id", "ID", Look.TEXT, row -> row.student().id()));
    columns.add(everywhere("file", "File", Look.FILE, row -> row.grade().file()));
    for (Mark mark : Mark.values()) {
      columns.add(
          everywhere(mark.toString(), "As " + mark, Look.VERDICT, row -> verdict(row, mark)));
    }
    columns.add(everywhere("score", "Score", Look.NUMBER, ClassRow::score));
    columns.add(everywhere("note", "Note", Look.NOTE, ClassRow::note));
    columns.add(forScripts("flagged", ClassRow::flagged));
    columns.add(forScripts("reviewed", ClassRow::reviewed));
    columns.add(forScripts("entry", row -> row.grade().entry()));
    for (int index = 0; task.hasAssignmentFile() && index < task.checks().size(); index++) {
      String name = task.checks().get(index).name();
      columns.add(
          new ReportColumn(
              name,
              Integer.toString(index + 1),
              Look.CHECK,
              Set.of(Place.CSV, Place.PAGE),
              row -> row.grade().check(name).map(row::earned).orElse(null)));
    }
    return columns;
  }

  static List<ReportColumn> in(Place place, TaskOutline task) {
    return of(task).stream().filter(column -> column.places.contains(place)).toList();
  }

  /** {@code grades.csv}, made for a spreadsheet. */
  public static String csv(List<ClassRow> rows, TaskOutline task) {
    List<ReportColumn> columns = in(Place.CSV, task);
    List<List<String>> lines = new ArrayList<>();
    lines.add(columns.stream().map(ReportColumn::key).toList());
    rows.forEach(row -> lines.add(columns.stream().map(column -> column.text(row)).toList()));
    return Spreadsheet.forPeople(lines);
  }

  /**
   * One row for {@code --json}. An assignment's checks are a list in it, as {@code check} has them.
   */
  public static JsonObject json(ClassRow row, TaskOutline task) {
    JsonObject json = new JsonObject();
    in(Place.JSON, task).forEach(column -> json.put(column.key, column.value.apply(row)));
    if (!task.hasAssignmentFile()) {
      return json;
    }
    return json.putEach(
        "checks",
        task.checks(),
        asked -> {
          Optional<Grade.CheckGrade> check = row.grade().check(asked.name());
          return new JsonObject()
              .put("name", asked.name())
              .put("earned", MarkSheetJson.number(check.map(row::earned).orElse(null)))
              .put("points", MarkSheetJson.number(asked.points()))
              .put("message", check.map(Grade.CheckGrade::message).orElse(row.grade().note()));
        });
  }

  String text(ClassRow row) {
    Object cell = value.apply(row);
    return cell instanceof BigDecimal number ? Credit.text(number) : Objects.toString(cell, "");
  }

  private static String verdict(ClassRow row, Mark mark) {
    return row.grade().seat(mark).map(Grade.SeatGrade::verdict).orElse("");
  }

  private static ReportColumn everywhere(
      String key, String heading, Look look, Function<ClassRow, @Nullable Object> value) {
    return new ReportColumn(key, heading, look, Set.of(Place.values()), value);
  }

  private static ReportColumn forScripts(String key, Function<ClassRow, @Nullable Object> value) {
    return new ReportColumn(key, key, Look.TEXT, Set.of(Place.JSON), value);
  }
}
