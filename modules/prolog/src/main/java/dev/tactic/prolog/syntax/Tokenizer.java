package dev.tactic.prolog.syntax;

import dev.tactic.prolog.Location;
import dev.tactic.prolog.data.Numeric;
import dev.tactic.prolog.syntax.Token.Kind;
import java.util.Locale;

/** Splits one clause, without its full stop, into tokens. */
final class Tokenizer {
  private final TextCursor cursor;
  private final LineIndex lines;
  private int count;

  Tokenizer(TextCursor cursor, LineIndex lines) {
    this.cursor = cursor;
    this.lines = lines;
  }

  /**
   * The next token.
   *
   * @param afterOperand whether an operator must follow, as in {@code N-1} and {@code a=(b)}
   */
  Token next(boolean afterOperand) {
    cursor.skipLayout();
    int start = cursor.offset;
    countAsTokens(1);
    Location location = lines.locate(start);
    int code = cursor.peek();
    boolean negative = !afterOperand && code == '-' && Characters.isDigit(cursor.peek(1));
    if (negative || Characters.isDigit(code)) {
      cursor.skip("-");
      Numeric number = NumberReader.read(cursor, negative);
      Kind kind = NumberReader.skipDenominator(cursor) ? Kind.RATIONAL : Kind.NUMBER;
      return new Token(kind, cursor.since(start), number, start, location);
    }
    Kind kind = kindOf(code);
    String text = text(kind, code);
    if ((kind == Kind.NAME || kind == Kind.QUOTED_NAME) && !afterOperand && cursor.skip("(")) {
      kind = Kind.FUNCTOR;
    }
    return new Token(kind, text, null, start, location);
  }

  void countAsTokens(int tokens) {
    count += tokens;
    if (count > TermReader.MAX_TOKENS) {
      throw new ParseFailure(
          "term_too_large", "a clause may have at most 500,000 tokens", cursor.offset);
    }
  }

  /** Takes the mark if it comes next, even after layout. */
  boolean skipMark(String mark) {
    cursor.skipLayout();
    return cursor.skip(mark);
  }

  /** Takes an opening bracket that touches the last token. */
  boolean skipTouchingBracket() {
    return cursor.skip("(");
  }

  /** Takes the brace of a dict, which touches the tag. */
  boolean skipTouchingBrace() {
    return cursor.skip("{");
  }

  /** Takes the {@code .key} that looks something up in a dict. */
  boolean skipKey() {
    boolean found = cursor.peek() == '.' && Characters.startsName(cursor.peek(1));
    if (found) {
      cursor.take();
      cursor.skipAlphanumerics();
    }
    return found;
  }

  private static Kind kindOf(int code) {
    return switch (code) {
      case TextCursor.END -> Kind.END;
      case '(', ')', '[', ']', '{', '}', ',', '|' -> Kind.PUNCTUATION;
      case '\'' -> Kind.QUOTED_NAME;
      case '"' -> Kind.DOUBLE_QUOTED;
      case '`' -> Kind.BACK_QUOTED;
      default -> Characters.startsVariable(code) ? Kind.VARIABLE : Kind.NAME;
    };
  }

  private String text(Kind kind, int code) {
    int start = cursor.offset;
    if (kind == Kind.END) {
      return ".";
    } else if (code == '\'' || code == '"' || code == '`') {
      return QuotedText.read(cursor);
    } else if (Characters.isAlphanumeric(code)) {
      cursor.skipAlphanumerics();
    } else if (Characters.isSymbol(code)) {
      cursor.skipSymbols();
    } else if (kind == Kind.PUNCTUATION || Characters.isSolo(code)) {
      cursor.take();
    } else {
      String hex = Integer.toHexString(code).toUpperCase(Locale.ROOT);
      throw new ParseFailure(
          "illegal_character",
          "the character U+" + "0".repeat(Math.max(0, 4 - hex.length())) + hex + " is not allowed",
          start);
    }
    return cursor.since(start);
  }
}
