package dev.tactic.prolog.syntax;

import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Struct;
import org.jspecify.annotations.Nullable;

/**
 * Finds the full stop of a clause without parsing it, so that a syntax error costs one clause and
 * no more.
 */
final class ClauseEnd {
  private ClauseEnd() {}

  /**
   * Moves past the next full stop, or to the end of the text if there is none.
   *
   * @param bare takes the clause's characters, with blanks for its quoted text and comments
   * @return whether there was a full stop
   */
  static boolean skipTo(TextCursor cursor, @Nullable StringBuilder bare) {
    int origin = cursor.offset;
    while (true) {
      cursor.skipLayout();
      int start = cursor.offset;
      int code = cursor.take();
      if (code == TextCursor.END) {
        return false;
      } else if (code == '.' && endsClause(cursor.peek())) {
        return true;
      } else if (code == '\'' || code == '"' || code == '`') {
        skipQuoted(cursor, code, start);
        continue;
      } else if (Characters.isDigit(code)) {
        skipNumber(cursor, start);
      } else if (Characters.isAlphanumeric(code)) {
        cursor.skipAlphanumerics();
      } else if (Characters.isSymbol(code)) {
        cursor.skipSymbols();
      }
      if (bare != null) {
        bare.append(" ".repeat(start - origin - bare.length())).append(cursor.since(start));
      }
    }
  }

  private static boolean endsClause(int next) {
    return next == TextCursor.END || next == '%' || Characters.isBlank(next);
  }

  private static void skipNumber(TextCursor cursor, int start) {
    cursor.skipAlphanumerics();
    if (cursor.peek() != '\'' || cursor.offset - start > 2) {
      return;
    }
    String digits = cursor.since(start);
    if (digits.equals("0")) {
      cursor.take();
      if (!cursor.skip("''") && cursor.take() == '\\') {
        cursor.take();
      }
    } else if (Characters.isDigit(digits.charAt(digits.length() - 1))) {
      int base = Integer.parseInt(digits);
      if (base <= 36 && Characters.digitValue(cursor.peek(1)) < base) {
        cursor.take();
      }
    }
  }

  private static void skipQuoted(TextCursor cursor, int quote, int start) {
    for (int code = cursor.take(); code != quote; code = cursor.take()) {
      if (code == TextCursor.END) {
        throw unclosed(quote, start);
      }
      if (code == '\\') {
        skipEscape(cursor);
      }
    }
  }

  /** A numeric escape may end in a backslash, which does not escape what follows it. */
  private static void skipEscape(TextCursor cursor) {
    int first = cursor.take();
    int base = first == 'x' ? 16 : Characters.digitValue(first) < 8 ? 8 : 0;
    if (base > 0) {
      while (Characters.digitValue(cursor.peek()) < base) {
        cursor.take();
      }
      cursor.skip("\\");
    }
  }

  static ParseFailure unclosed(int quote, int start) {
    String mark = String.valueOf((char) quote);
    return new ParseFailure(
        Struct.of("end_of_file_in_quoted", Atom.of(mark)),
        "this " + mark + " quote is never closed",
        start);
  }
}
