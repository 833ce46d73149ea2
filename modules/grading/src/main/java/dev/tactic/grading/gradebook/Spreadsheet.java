package dev.tactic.grading.gradebook;

import dev.tactic.files.SourceFile;
import dev.tactic.files.UserError;
import dev.tactic.grading.intake.Student;
import dev.tactic.prolog.Source;
import dev.tactic.views.text.PlainText;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * A CSV file as a spreadsheet saves it: with commas, semicolons or tabs, and perhaps with a title
 * above the header or empty rows.
 *
 * @param rows those below the header that have something in them
 */
public record Spreadsheet(String name, char separator, Row header, List<Row> rows) {
  /** Without it, Excel reads the file in the system's old code page. */
  private static final String BYTE_ORDER_MARK = "\ufeff";

  /** A formula can also start after a semicolon, where many countries' Excel splits a line. */
  private static final String FORMULA = "(?=[\\s\"]*[-=+@＝＋－＠])";

  private static final Pattern FORMULA_START = Pattern.compile("(?U)(?<=^|;)" + FORMULA);
  private static final Pattern DEFUSED = Pattern.compile("(?U)(?<=^|;)'" + FORMULA);
  private static final Pattern NUMBER =
      Pattern.compile("\\+?(\\d{1,9}([.,]\\d{0,17})?|[.,]\\d{1,17})");
  private static final Pattern THOUSANDS_OR_NOT = Pattern.compile("[1-9]\\d{0,2}[.,]\\d{3}");

  /** One row, and the line on which it ends. */
  public record Row(long line, List<String> cells) {
    /** A cell without the spaces around it; empty where the row has no such column. */
    public String cell(int column) {
      return column < 0 || column >= cells.size()
          ? ""
          : cells.get(column).replaceAll("^[\\h\\s]+|[\\h\\s]+$", "");
    }

    /** The first column with one of these names, in any case; -1 where there is none. */
    public int column(String... names) {
      for (int column = 0; column < cells.size(); column++) {
        String key = Student.key(cell(column));
        if (Arrays.stream(names).anyMatch(name -> Student.key(name).equals(key))) {
          return column;
        }
      }
      return -1;
    }

    boolean isEmpty() {
      return IntStream.range(0, cells.size()).allMatch(column -> cell(column).isEmpty());
    }
  }

  /** Tells the header from the rows above it. */
  @FunctionalInterface
  public interface HeaderTest {
    /** The row after it is {@code next}, which has no cells at the end of the file. */
    boolean isHeader(Row row, Row next);
  }

  /** Reads a file's text as whatever program saved it. */
  public static Source text(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new UserError(file + " is a folder, not a CSV file");
    }
    Source text = SourceFile.decode(file.toString(), file.toString(), Files.readAllBytes(file));
    if (text.text().startsWith("PK\3\4") || text.text().startsWith("\u00d0\u00cf")) {
      throw new UserError(file + " is a workbook or a zip; save it as CSV");
    }
    return text;
  }

  /** The table under the first separator that gives it a header; nothing if none does. */
  public static Optional<Spreadsheet> parse(Source file, HeaderTest test) {
    for (char separator : ",;\t|".toCharArray()) {
      List<Row> rows = new ArrayList<>();
      CSVFormat format =
          CSVFormat.RFC4180
              .builder()
              .setDelimiter(separator)
              .setTrailingData(true)
              .setIgnoreSurroundingSpaces(separator != '\t')
              .get();
      boolean whole = true;
      try (CSVParser parser = format.parse(new StringReader(file.text()))) {
        for (CSVRecord record : parser) {
          rows.add(new Row(parser.getCurrentLineNumber(), record.toList()));
        }
      } catch (IOException | UncheckedIOException unclosedQuote) {
        whole = false;
      }
      long lastLine = rows.isEmpty() ? 0 : rows.get(rows.size() - 1).line();
      rows.removeIf(Row::isEmpty);
      for (int at = 0; at < rows.size(); at++) {
        Row next = at + 1 < rows.size() ? rows.get(at + 1) : new Row(0, List.of());
        if (test.isHeader(rows.get(at), next)) {
          if (!whole) {
            throw new UserError(
                file.name() + ":" + (lastLine + 1) + ": a quotation mark is never closed");
          }
          return Optional.of(
              new Spreadsheet(
                  file.name(), separator, rows.get(at), rows.subList(at + 1, rows.size())));
        }
      }
    }
    return Optional.empty();
  }

  public static boolean isNumber(String cell) {
    return NUMBER.matcher(cell).matches();
  }

  /**
   * A cell as a number, with a decimal point or a decimal comma.
   *
   * @throws UserError if it is none, or could be read in two ways
   */
  public BigDecimal number(Row row, int column) {
    String cell = row.cell(column);
    if (THOUSANDS_OR_NOT.matcher(cell).matches()) {
      throw fault(
          row,
          (cell + " is ambiguous: its last three digits may be decimals or not. ")
              + "Write it with at most two decimals and no thousands separator");
    } else if (!isNumber(cell)) {
      throw fault(row, "'" + cell + "' is no number of points; write it as 85, 7.5 or 7,5");
    }
    return new BigDecimal(cell.replace(',', '.'));
  }

  public String place(Row row) {
    return name + ":" + row.line();
  }

  public UserError fault(Row row, String cause) {
    return new UserError(place(row) + ": " + cause);
  }

  /** Rows for a person's spreadsheet, in which no cell can run as a formula. */
  public static String forPeople(List<List<String>> rows) {
    return BYTE_ORDER_MARK
        + forImport(
            rows.stream()
                .map(
                    row ->
                        row.stream()
                            .map(
                                cell -> FORMULA_START.matcher(PlainText.line(cell)).replaceAll("'"))
                            .toList())
                .toList());
  }

  /** A cell of {@link #forPeople} as it was before. */
  static String asWritten(String cell) {
    return DEFUSED.matcher(cell).replaceAll("");
  }

  /** Rows just as they are, with commas. */
  public static String forImport(List<List<String>> rows) {
    return rows.stream()
        .map(row -> CSVFormat.RFC4180.format(row.toArray()) + "\r\n")
        .collect(Collectors.joining());
  }
}
