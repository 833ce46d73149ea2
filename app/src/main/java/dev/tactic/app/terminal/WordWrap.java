package dev.tactic.app.terminal;

import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Breaks lines that may hold colour codes at spaces, and keeps their indentation. */
final class WordWrap {
  private static final Pattern COLOUR = Pattern.compile("\033\\[[0-9;]*m");

  private WordWrap() {}

  static String of(String text, int width) {
    return Arrays.stream(text.split("\n", -1))
        .map(line -> line(line, width))
        .collect(Collectors.joining("\n"));
  }

  private static String line(String line, int width) {
    String plain = plain(line);
    int indent = plain.length() - plain.stripLeading().length();
    indent = indent == 0 ? 0 : Math.min(indent + 2, width / 2);
    StringBuilder wrapped = new StringBuilder();
    int column = 0;
    // Each word comes with the spaces before it.
    for (String word : line.split("(?<! )(?= )", -1)) {
      int length = plain(word).length();
      if (column > indent && column + length > width) {
        String bare = word.stripLeading();
        wrapped.append('\n').append(" ".repeat(indent)).append(bare);
        column = indent + plain(bare).length();
      } else {
        wrapped.append(word);
        column += length;
      }
    }
    return wrapped.toString();
  }

  private static String plain(String text) {
    return COLOUR.matcher(text).replaceAll("");
  }
}
