package dev.tactic.views.text;

import java.util.ArrayList;
import java.util.List;

/** Numbers and lists in sentences, the same in every locale. */
public final class Wording {
  private Wording() {}

  /** As in {@code 1 node} or {@code 2,048 nodes}. */
  public static String count(long number, String noun) {
    return grouped(number) + " " + noun + (number == 1 ? "" : "s");
  }

  public static String grouped(long number) {
    StringBuilder digits = new StringBuilder(Long.toString(number));
    for (int at = digits.length() - 3; at > 0; at -= 3) {
      digits.insert(at, ',');
    }
    return digits.toString();
  }

  /** As in {@code 2, 4, 6}. */
  public static String cells(List<Integer> cells) {
    String list = cells.toString();
    return list.substring(1, list.length() - 1);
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
}
