package dev.tactic.players.keyboard.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A way to cut a line into fields, such that a cell is always the same field of its line. */
public enum Splitter {
  /** What stands between bars, commas or brackets. It suits cells of any width, blank ones too. */
  BARS,
  /** Each character. It suits any drawing whose columns stay in place. */
  CHARACTERS,
  /** Words, numbers and single signs. It comes late, since marks that touch become one word. */
  WORDS,
  /** What stands between blanks. It suits an empty cell of several signs, such as {@code --}. */
  BLANKS,
  /**
   * Each character with its colour, as in {@code O 31}. It suits marks that differ in nothing else.
   */
  COLOURS;

  private static final String DELIMITERS = "|,[](){}!:;\t¦│┃║";

  public List<String> fields(String line) {
    return switch (this) {
      case BARS -> betweenBars(line);
      case WORDS -> words(line);
      case BLANKS -> Stream.of(line.split(" ", -1)).filter(field -> !field.isEmpty()).toList();
      case CHARACTERS, COLOURS -> characters(line);
    };
  }

  public static boolean isDelimiter(String field) {
    return field.length() == 1 && DELIMITERS.contains(field);
  }

  private static List<String> betweenBars(String line) {
    List<String> fields = new ArrayList<>();
    int start = 0;
    for (int at = 0; at <= line.length(); at++) {
      if (at == line.length() || DELIMITERS.indexOf(line.charAt(at)) >= 0) {
        fields.add(line.substring(start, at).trim());
        start = at + 1;
      }
    }
    return fields;
  }

  private static List<String> words(String line) {
    List<String> fields = new ArrayList<>();
    int at = 0;
    while (at < line.length()) {
      int start = at;
      int first = line.codePointAt(at);
      at += Character.charCount(first);
      if (Character.isLetterOrDigit(first) || isMinusSign(line, start)) {
        while (at < line.length() && continuesWord(line, at)) {
          at++;
        }
      }
      if (first > ' ') {
        fields.add(line.substring(start, at));
      }
    }
    return fields;
  }

  private static boolean continuesWord(String line, int at) {
    int letter = line.charAt(at) == '_' && at + 1 < line.length() ? at + 1 : at;
    return Character.isLetterOrDigit(line.charAt(letter));
  }

  private static boolean isMinusSign(String line, int at) {
    return line.charAt(at) == '-'
        && at + 1 < line.length()
        && Character.isDigit(line.charAt(at + 1))
        && (at == 0 || !Character.isLetterOrDigit(line.charAt(at - 1)));
  }

  private static List<String> characters(String line) {
    List<String> fields = new ArrayList<>(line.length());
    for (int at = 0; at < line.length(); ) {
      int end = at + Character.charCount(line.codePointAt(at));
      fields.add(line.substring(at, end));
      at = end;
    }
    return fields;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
