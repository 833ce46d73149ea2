package dev.tactic.views.text;

import dev.tactic.game.Board;
import java.util.ArrayList;
import java.util.List;

/** Lists and long texts, fitted to a sentence or a line. */
public final class Wording {
  private Wording() {}

  /** As in {@code 2, 4, 6}. */
  public static String cells(List<Integer> cells) {
    String list = cells.toString();
    return list.substring(1, list.length() - 1);
  }

  /** The same for moves, by the numbers that a person would type. */
  public static String moves(Board board, List<Integer> cells) {
    return cells(cells.stream().map(board::choice).toList());
  }

  /** The text, cut to a length with dots at its end where it is longer. */
  public static String shortened(String text, int length) {
    if (text.length() <= length) {
      return text;
    }
    int end = length - 3;
    return text.substring(0, Character.isLowSurrogate(text.charAt(end)) ? end - 1 : end) + "...";
  }

  /** The text in lines of at most this width, broken at spaces. A longer word stays whole. */
  public static List<String> wrapped(String text, int width) {
    List<String> lines = new ArrayList<>();
    String rest = text;
    while (rest.length() > width && rest.lastIndexOf(' ', width) > 0) {
      int end = rest.lastIndexOf(' ', width);
      lines.add(rest.substring(0, end));
      rest = rest.substring(end + 1);
    }
    lines.add(rest);
    return lines;
  }

  /** A wrapped text after an opening, with its later lines indented to match. */
  public static List<StyledLine> hanging(String opening, String text, int width) {
    List<StyledLine> lines = new ArrayList<>();
    for (String part : wrapped(text, width - opening.length())) {
      lines.add(StyledLine.of(lines.isEmpty() ? opening : "").padTo(opening.length()).add(part));
    }
    return lines;
  }

  /** The first eight, and the number of the rest. */
  public static String some(List<?> things) {
    List<String> shown = things.stream().limit(8).map(Object::toString).toList();
    int rest = things.size() - shown.size();
    return String.join(", ", shown) + (rest == 0 ? "" : " and " + rest + " more");
  }
}
