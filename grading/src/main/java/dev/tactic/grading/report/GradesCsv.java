package dev.tactic.grading.report;

import dev.tactic.game.Mark;
import dev.tactic.grading.judge.Grade;
import dev.tactic.views.text.PlainText;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** {@code grades.csv}, made for a spreadsheet. */
public final class GradesCsv {
  /** Without it, Excel reads the file in the system's old code page. */
  private static final String BYTE_ORDER_MARK = "\ufeff";

  /** A formula can also start after a semicolon, where many countries' Excel splits a line. */
  private static final Pattern FORMULA_START =
      Pattern.compile("(?U)(?<=^|;)(?=[\\s\"]*[-=+@＝＋－＠])");

  private GradesCsv() {}

  public static String of(List<Grade> grades) throws IOException {
    StringBuilder text = new StringBuilder(BYTE_ORDER_MARK);
    try (CSVPrinter printer = new CSVPrinter(text, CSVFormat.RFC4180)) {
      printer.printRecord("student", "id", "file", "x", "o", "score", "note");
      for (Grade grade : grades) {
        printer.printRecord(
            Stream.of(
                    grade.student().name(),
                    grade.student().id(),
                    grade.file(),
                    grade.verdict(Mark.X),
                    grade.verdict(Mark.O),
                    grade.scoreText(),
                    grade.note())
                .map(cell -> FORMULA_START.matcher(PlainText.line(cell)).replaceAll("'")));
      }
    }
    return text.toString();
  }
}
