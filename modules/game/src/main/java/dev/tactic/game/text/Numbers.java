package dev.tactic.game.text;

import java.util.List;

/** Numbers as sentences have them, the same in every locale. */
public final class Numbers {
  private Numbers() {}

  /** As in {@code 2,524,432}. */
  public static String grouped(long number) {
    StringBuilder digits = new StringBuilder(Long.toString(number));
    for (int at = digits.length() - 3; at > 0; at -= 3) {
      digits.insert(at, ',');
    }
    return digits.toString();
  }

  /** As in {@code 1 node} and {@code 2,048 nodes}. */
  public static String counted(long number, String noun) {
    return counted(number, noun, noun + "s");
  }

  /** As in {@code 1 ply} and {@code 7 plies}. */
  public static String counted(long number, String one, String several) {
    return grouped(number) + " " + (number == 1 ? one : several);
  }

  /** As in {@code 12.5%}. */
  public static String percent(double share) {
    long tenths = Math.round(share * 1000);
    return tenths / 10 + (tenths % 10 == 0 ? "" : "." + tenths % 10) + "%";
  }

  /** As in {@code 2, 4, 6 or 8}. */
  public static String listed(List<?> items, String conjunction) {
    StringBuilder text = new StringBuilder();
    for (int index = 0; index < items.size(); index++) {
      text.append(index == 0 ? "" : index == items.size() - 1 ? " " + conjunction + " " : ", ");
      text.append(items.get(index));
    }
    return text.toString();
  }
}
