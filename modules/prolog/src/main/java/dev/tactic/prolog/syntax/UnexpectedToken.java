package dev.tactic.prolog.syntax;

import dev.tactic.prolog.syntax.Token.Kind;

/** Words for a token that cannot stand where it does. */
final class UnexpectedToken {
  private static final int LONGEST_SHOWN = 30;

  private UnexpectedToken() {}

  static ParseFailure closing(Token token, char expected, boolean afterOperand) {
    String kind =
        token.kind() != Kind.END
            ? "cannot_start_term"
            : afterOperand ? "operator_expected" : "end_of_clause";
    String found = token.kind() == Kind.END ? "the full stop" : "`" + token.text() + "`";
    String message;
    if (token.mark() == expected) {
      message = "a term is missing before " + found;
    } else if (expected == '.') {
      message = found + " closes no bracket";
    } else {
      message = "`" + expected + "` is missing before " + found;
    }
    return new ParseFailure(kind, message, token.offset());
  }

  static ParseFailure separator(Token token) {
    return new ParseFailure(
        "quoted_punctuation", "a term is missing before `" + token.text() + "`", token.offset());
  }

  static ParseFailure operand(Token token) {
    String advice;
    if (token.mark() == '(') {
      advice = "arguments must follow a lower-case name, with no space before the bracket";

    } else if (token.kind() == Kind.NAME && token.text().equals(".")) {
      advice = "a full stop needs a space or a line break after it";
    } else {
      advice = "is a comma or a full stop missing?";
    }
    return new ParseFailure(
        "operator_expected",
        "operator expected before `" + shown(token.text()) + "`; " + advice,
        token.offset());
  }

  private static String shown(String text) {
    StringBuilder shown = new StringBuilder();
    for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
      if (i >= LONGEST_SHOWN) {
        return shown + "...";
      }
      int code = text.codePointAt(i);
      shown.appendCodePoint(Characters.isVisible(code) ? code : ' ');
    }
    return shown.toString();
  }
}
