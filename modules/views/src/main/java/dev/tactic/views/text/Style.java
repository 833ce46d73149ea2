package dev.tactic.views.text;

/** How a piece of text looks on a terminal with colour. */
public enum Style {
  PLAIN("0"),
  STRONG("1"),
  FAINT("2"),
  GOOD("1;32"),
  BAD("1;31"),
  DOUBT("1;33"),
  CROSS("36"),
  NOUGHT("35");

  private final String code;

  Style(String code) {
    this.code = code;
  }

  String apply(String text) {
    return this == PLAIN ? text : "\033[" + code + "m" + text + "\033[0m";
  }
}
