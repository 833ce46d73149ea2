package dev.tactic.prolog.syntax;

/** A position in a part of a text. */
final class TextCursor {
  static final int END = -1;

  final String text;
  final int end;
  int offset;

  TextCursor(String text, int offset, int end) {
    this.text = text;
    this.offset = offset;
    this.end = end;
  }

  /** The code point here, or {@link #END}. */
  int peek() {
    return peek(0);
  }

  int peek(int charsAhead) {
    int at = offset + charsAhead;
    return at < end ? text.codePointAt(at) : END;
  }

  int take() {
    int code = peek();
    if (code != END) {
      offset += Character.charCount(code);
    }
    return code;
  }

  boolean skip(String expected) {
    boolean found = offset + expected.length() <= end && text.startsWith(expected, offset);
    if (found) {
      offset += expected.length();
    }
    return found;
  }

  void skipAlphanumerics() {
    while (Characters.isAlphanumeric(peek())) {
      take();
    }
  }

  void skipSymbols() {
    while (Characters.isSymbol(peek())) {
      take();
    }
  }

  /** Skips blanks and comments. Block comments nest, as they do in SWI-Prolog. */
  void skipLayout() {
    while (true) {
      int code = peek();
      if (Characters.isBlank(code)) {
        take();
      } else if (code == '%') {
        while (peek() != END && peek() != '\n') {
          take();
        }
      } else if (code == '/' && peek(1) == '*') {
        skipBlockComment();
      } else {
        return;
      }
    }
  }

  private void skipBlockComment() {
    int start = offset;
    offset += 2;
    int last = END;
    for (int depth = 1; depth > 0; ) {
      int code = take();
      if (code == END) {
        throw new ParseFailure(
            "end_of_file_in_block_comment",
            "this /* comment is never closed (each /* inside it needs its own */ too)",
            start);
      }
      if (last == '/' && code == '*') {
        depth++;
      } else if (last == '*' && code == '/') {
        depth--;
      }
      last = code;
    }
  }

  String since(int start) {
    return text.substring(start, offset);
  }
}
