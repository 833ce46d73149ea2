package dev.tactic.players.keyboard.screen;

import java.util.ArrayList;
import java.util.List;

/** What a person sees of a program's output. */
public final class ScreenText {
  private static final char ESCAPE = 27;

  private ScreenText() {}

  /** The lines, without colours or cursor movements, and with every unbound variable as "_". */
  public static List<String> lines(String output) {
    List<String> lines = new ArrayList<>();
    StringBuilder line = new StringBuilder();
    int at = 0;
    while (at < output.length()) {
      char next = output.charAt(at++);
      if (next == '\n') {
        lines.add(line.toString());
        line.setLength(0);
      } else if (next == ESCAPE) {
        at = endOfEscape(output, at);
      } else if (next == '_') {
        line.append(next);
        at = endOfVariable(output, at);
      } else if (next >= ' ' || next == '\t') {
        line.append(next);
      }
    }
    lines.add(line.toString());
    return lines;
  }

  /**
   * The characters of each line. One in colour is followed by the codes that set it; a blank, by
   * those of its background.
   */
  static List<List<String>> coloured(String output) {
    List<List<String>> lines = new ArrayList<>(List.of(new ArrayList<>()));
    String colour = "";
    for (int at = 0; at < output.length(); ) {
      int start = at;
      int next = output.codePointAt(at);
      at += Character.charCount(next);
      if (next == '\n') {
        lines.add(new ArrayList<>());
      } else if (next == ESCAPE) {
        at = endOfEscape(output, at);
        String codes =
            output.startsWith("m", at - 1) && at - start > 2
                ? " " + output.substring(start + 2, at - 1)
                : "";
        colour = codes.matches(" 0*| 39| 49") ? "" : colour.replace(codes, "") + codes;
      } else if (next >= ' ') {
        lines
            .get(lines.size() - 1)
            .add(
                output.substring(start, at)
                    + (next == ' ' ? colour.replaceAll(" (?!4\\d|10\\d)[\\d;]*", "") : colour));
      }
    }
    return lines;
  }

  /** The words and numbers of a text, and each other visible character by itself. */
  public static List<String> tokens(String text) {
    return Splitter.WORDS.fields(text);
  }

  /** Whether two outputs have the same number of lines, and differ in more than one character. */
  public static boolean areVariants(String one, String other) {
    int differences = 0;
    for (int at = 0; at < Math.min(one.length(), other.length()); at++) {
      differences += one.charAt(at) == other.charAt(at) ? 0 : 1;
    }
    return differences > 1 && lines(one).size() == lines(other).size();
  }

  private static int endOfEscape(String output, int start) {
    int at = start;
    if (output.startsWith("[", at)) {
      do {
        at++;
      } while (at < output.length() && output.charAt(at) >= ' ' && output.charAt(at) < '@');
    }
    return at + 1;
  }

  /** Two digits at least, so that an empty cell "_" beside a mark "1" stays as it is. */
  private static int endOfVariable(String output, int start) {
    boolean lettered = output.startsWith("G", start);
    int digits = lettered ? start + 1 : start;
    int at = digits;
    while (at < output.length() && Character.isDigit(output.charAt(at))) {
      at++;
    }
    return at - digits >= (lettered ? 1 : 2) ? at : start;
  }
}
