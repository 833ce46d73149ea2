package dev.tactic.analysis.repair;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A text with additions. Nothing of the original is lost, and its line ends are kept. */
final class Insertions {
  private static final int CONTEXT = 2;

  private final String original;
  private final TreeMap<Integer, String> added = new TreeMap<>();

  Insertions(String original) {
    this.original = original;
  }

  /** Adds whole lines at an offset, after any that were added there. */
  void add(int offset, String lines) {
    boolean midLine =
        offset > 0 && original.charAt(offset - 1) != '\n' && !added.containsKey(offset);
    String text = (midLine ? "\n" : "") + lines;
    added.merge(
        offset, original.contains("\r\n") ? text.replace("\n", "\r\n") : text, String::concat);
  }

  String text() {
    return between(0, original.length() + 1);
  }

  /** The new text that stands for the original's from one offset to before another. */
  private String between(int from, int to) {
    StringBuilder text = new StringBuilder();
    int copied = from;
    for (Map.Entry<Integer, String> insertion : added.subMap(from, to).entrySet()) {
      text.append(original, copied, insertion.getKey()).append(insertion.getValue());
      copied = insertion.getKey();
    }
    return text.append(original, copied, Math.min(to, original.length())).toString();
  }

  /** Every line of both texts, each after a space, a plus or a minus. */
  private List<String> marked() {
    List<String> marked = new ArrayList<>();
    for (int start = 0; start <= original.length(); ) {
      int end =
          original.indexOf('\n', start) < 0
              ? original.length() + 1
              : original.indexOf('\n', start) + 1;
      List<String> was = lines(original.substring(start, Math.min(end, original.length())));
      List<String> now = lines(between(start, end));
      int kept =
          was.isEmpty()
              ? -1
              : added.containsKey(start) ? now.lastIndexOf(was.get(0)) : now.indexOf(was.get(0));
      if (kept < 0 && !was.isEmpty()) {
        marked.add("-" + was.get(0));
      }
      for (int index = 0; index < now.size(); index++) {
        marked.add((index == kept ? " " : "+") + now.get(index));
      }
      start = end;
    }
    return marked;
  }

  /** As {@code String.lines}, which the page's Java lacks. */
  static List<String> lines(String text) {
    List<String> lines = List.of(text.split("\r?\n", -1));
    return lines.get(lines.size() - 1).isEmpty() ? lines.subList(0, lines.size() - 1) : lines;
  }

  /** The line of the original that a line of the new text is; 0 for one that was added. */
  int originalLine(int line) {
    int old = 0;
    int now = 0;
    for (String each : marked()) {
      old += each.startsWith("+") ? 0 : 1;
      now += each.startsWith("-") ? 0 : 1;
      if (now == line && !each.startsWith("-")) {
        return each.startsWith("+") ? 0 : old;
      }
    }
    return 0;
  }

  /** In the unified format; empty if nothing was added. */
  String diff(String name) {
    List<String> marked = marked();
    StringBuilder diff = new StringBuilder();
    for (int first = 0; first < marked.size(); first++) {
      int end = first;
      while (end < marked.size() && isNearAChange(marked, end)) {
        end++;
      }
      if (end > first) {
        diff.append(
            "@@ -"
                + range(marked, first, end, "+")
                + " +"
                + range(marked, first, end, "-")
                + " @@\n");
        marked.subList(first, end).forEach(line -> diff.append(line).append('\n'));
      }
      first = end;
    }
    return diff.isEmpty() ? "" : "--- " + name + "\n+++ " + name + "\n" + diff;
  }

  private static boolean isNearAChange(List<String> marked, int index) {
    int end = Math.min(marked.size(), index + CONTEXT + 1);
    return marked.subList(Math.max(0, index - CONTEXT), end).stream()
        .anyMatch(line -> !line.startsWith(" "));
  }

  /** The first line and the length of a hunk, in the text that lacks the lines with this sign. */
  private static String range(List<String> marked, int first, int end, String lacking) {
    long before =
        marked.subList(0, first).stream().filter(line -> !line.startsWith(lacking)).count();
    long length =
        marked.subList(first, end).stream().filter(line -> !line.startsWith(lacking)).count();
    return (before + 1) + "," + length;
  }
}
