package dev.tactic.analysis.repair;

import dev.tactic.players.SeededHost;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Location;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A text with some lines added or replaced. Its line ends are kept. */
final class TextChange {
  private static final int CONTEXT = 2;

  private final String original;
  private final Map<Integer, String> added = new HashMap<>();

  /** The characters that are left out: always whole lines. */
  private final BitSet removed = new BitSet();

  TextChange(String original) {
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

  /**
   * Puts other text in place of some. The lines that it touches are written anew, as far as they
   * differ.
   */
  void replace(int from, int to, String text) {
    int start = original.lastIndexOf('\n', from - 1) + 1;
    int end = original.indexOf('\n', to) < 0 ? original.length() : original.indexOf('\n', to) + 1;
    List<String> was =
        new ArrayList<>(List.of(original.substring(start, end).split("(?<=\n)", -1)));
    String whole = original.substring(start, from) + text + original.substring(to, end);
    List<String> now =
        new ArrayList<>(whole.isBlank() ? List.of() : List.of(whole.split("(?<=\n)", -1)));
    while (!was.isEmpty() && !now.isEmpty() && was.get(0).equals(now.get(0))) {
      start += was.remove(0).length();
      now.remove(0);
    }
    while (!was.isEmpty()
        && !now.isEmpty()
        && was.get(was.size() - 1).equals(now.get(now.size() - 1))) {
      end -= was.remove(was.size() - 1).length();
      now.remove(now.size() - 1);
    }
    removed.set(start, end);
    add(start, String.join("", now).replace("\r\n", "\n"));
  }

  /** Where a place is in the original. */
  int offset(Location place) {
    int lineStart = 0;
    for (int line = 1; line < place.line(); line++) {
      lineStart = original.indexOf('\n', lineStart) + 1;
    }
    return lineStart + place.column() - 1;
  }

  /** Where to add lines above what starts at a place. */
  int above(Location place) {
    int start = offset(place);
    int lineStart = start - place.column() + 1;
    return original.substring(lineStart, start).isBlank() ? lineStart : start;
  }

  /** Just after the full stop of the clause that starts at an offset. */
  int endOfClause(int start) {
    int length = Engine.create(new SeededHost(0)).endOfClause(original.substring(start) + "\n");
    return length < 0 ? original.length() : Math.min(original.length(), start + length);
  }

  /** Where to add lines below that clause: the next line, unless more code follows on its own. */
  int below(int start) {
    int end = endOfClause(start);
    int nextLine =
        original.indexOf('\n', end - 1) < 0
            ? original.length()
            : original.indexOf('\n', end - 1) + 1;
    String rest = original.substring(end, nextLine).strip();
    return rest.isEmpty() || rest.startsWith("%") ? nextLine : end;
  }

  String text() {
    return between(0, original.length() + 1);
  }

  /** The new text that stands for the original's from one offset to before another. */
  private String between(int from, int to) {
    StringBuilder text = new StringBuilder();
    for (int at = from; at < to; at++) {
      text.append(added.getOrDefault(at, ""));
      if (at < original.length() && !removed.get(at)) {
        text.append(original.charAt(at));
      }
    }
    return text.toString();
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

  /** In the unified format; empty if nothing was changed. */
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
