package dev.tactic.prolog.syntax;

import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Struct;

/** Reads quoted text and its escapes. */
final class QuotedText {
  /** What an escape gives that stands for no character. */
  static final int NOTHING = -1;

  private static final String LETTERS = "abefnrstv0\\'\"`";
  private static final String MEANINGS = "\007\b\033\f\n\r \t\013\0\\'\"`";

  private QuotedText() {}

  /** Reads from an opening quote to its closing one. */
  static String read(TextCursor cursor) {
    int start = cursor.offset;
    int quote = cursor.take();
    StringBuilder text = new StringBuilder();
    while (true) {
      int code = cursor.take();
      if (code == TextCursor.END) {
        throw ClauseEnd.unclosed(quote, start);
      } else if (code == '\\') {
        code = escape(cursor);
      } else if (code == '\r' && cursor.peek() == '\n') {
        continue;
      } else if (code == quote) {
        if (cursor.peek() != quote) {
          return text.toString();
        }
        cursor.take();
      }
      if (code != NOTHING) {
        text.appendCodePoint(code);
      }
    }
  }

  /** Reads what follows a backslash. */
  static int escape(TextCursor cursor) {
    int start = cursor.offset - 1;
    if (Characters.digitValue(cursor.peek()) < 8) {
      return numeric(cursor, 8, start);
    }
    int letter = cursor.take();
    if (letter == 'x' && Characters.digitValue(cursor.peek()) < 16) {
      return numeric(cursor, 16, start);
    } else if (letter == 'u' || letter == 'U') {
      return unicode(cursor, letter == 'u' ? 4 : 8, start);
    } else if (letter == 'c' || letter == '\n' || (letter == '\r' && cursor.skip("\n"))) {
      while (Characters.isBlank(cursor.peek()) && (letter == 'c' || cursor.peek() != '\n')) {
        cursor.take();
      }
      return NOTHING;
    }
    int known = letter == TextCursor.END ? -1 : LETTERS.indexOf(letter);
    if (known < 0) {
      String name = letter == TextCursor.END ? "" : new String(Character.toChars(letter));
      String shown = Characters.isVisible(letter) ? name : "";
      throw new ParseFailure(
          Struct.of("undefined_char_escape", Atom.of(name)),
          "\\" + shown + " is not an escape; write a backslash in quotes as \\\\",
          start);
    }
    return MEANINGS.charAt(known);
  }

  private static int numeric(TextCursor cursor, int base, int start) {
    long code = 0;
    while (Characters.digitValue(cursor.peek()) < base) {
      code = Math.min(Integer.MAX_VALUE, code * base + Characters.digitValue(cursor.take()));
    }
    cursor.skip("\\");
    return checked(code, start);
  }

  private static int unicode(TextCursor cursor, int digits, int start) {
    long code = 0;
    for (int i = 0; i < digits; i++) {
      int digit = Characters.digitValue(cursor.take());
      if (digit >= 16) {
        throw new ParseFailure(
            "Illegal \\u or \\U sequence",
            "this escape needs " + digits + " hexadecimal digits",
            start);
      }
      code = code * 16 + digit;
    }
    return checked(code, start);
  }

  private static int checked(long code, int start) {
    if (code > Character.MAX_CODE_POINT || (code >= 0xD800 && code <= 0xDFFF)) {
      throw new ParseFailure("Illegal character code", "no character has this code", start);
    }
    return (int) code;
  }
}
