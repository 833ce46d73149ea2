package dev.tactic.prolog.syntax;

import java.util.Locale;

/** Quotes atoms and strings so that they read back. */
public final class AtomText {
  private static final String ESCAPED = "\007\b\t\n\013\f\r\\";
  private static final String LETTERS = "abtnvfr\\";

  private AtomText() {}

  static boolean needsQuotes(String name) {
    if (name.isEmpty() || name.equals(".") || name.startsWith("/*")) {
      return true;
    }
    TextCursor cursor = new TextCursor(name, 0, name.length());
    int first = cursor.take();
    if (Characters.startsName(first)) {
      cursor.skipAlphanumerics();
    } else if (Characters.isSymbol(first)) {
      cursor.skipSymbols();
    } else if (!Characters.isSolo(first) || !Characters.isVisible(first)) {
      return !name.equals("{}");
    }
    return cursor.peek() != TextCursor.END;
  }

  /** The name as {@code writeq} writes it. */
  public static String quotedIfNeeded(String name) {
    return needsQuotes(name) ? quoted(name, '\'') : name;
  }

  static String quoted(String text, char quote) {
    StringBuilder quoted = new StringBuilder().append(quote);
    for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
      int code = text.codePointAt(i);
      int escape = ESCAPED.indexOf(code);
      if (code == quote) {
        quoted.append('\\').append(quote);
      } else if (escape >= 0) {
        quoted.append('\\').append(LETTERS.charAt(escape));
      } else if (code == ' ' || Characters.isVisible(code)) {
        quoted.appendCodePoint(code);
      } else {
        quoted.append("\\x").append(Integer.toHexString(code).toUpperCase(Locale.ROOT));
        quoted.append('\\');
      }
    }
    return quoted.append(quote).toString();
  }
}
