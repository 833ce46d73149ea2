package dev.tactic.prolog.syntax;

import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Numeric;
import dev.tactic.prolog.data.Real;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Reads numbers in all of SWI-Prolog's notations but the one for rationals. */
public final class NumberReader {
  public static final int MAX_DIGITS = 100_000;

  private final TextCursor cursor;
  private final int start;
  private final boolean negative;
  private boolean grouped;

  private NumberReader(TextCursor cursor, boolean negative) {
    this.cursor = cursor;
    this.start = cursor.offset;
    this.negative = negative;
  }

  /** The number that the whole text spells, with or without a sign, or null. */
  public static @Nullable Numeric parse(String text) {
    TextCursor cursor = new TextCursor(text, 0, text.length());
    boolean negative = cursor.skip("-");
    if (!negative) {
      cursor.skip("+");
    }
    if (!Characters.isDigit(cursor.peek())) {
      return null;
    }
    try {
      Numeric number = read(cursor, negative);
      if (skipDenominator(cursor) && cursor.peek() == TextCursor.END) {
        throw new Stopped(Stopped.Reason.UNSUPPORTED, "Tactic does not have rational numbers");
      }
      return cursor.peek() == TextCursor.END ? number : null;
    } catch (ParseFailure notANumber) {
      return null;
    }
  }

  /** The cursor must be at a digit. */
  static Numeric read(TextCursor cursor, boolean negative) {
    return new NumberReader(cursor, negative).number();
  }

  /** Takes the rest of a rational number, such as the {@code r3} of {@code 1r3}. */
  static boolean skipDenominator(TextCursor cursor) {
    boolean found = cursor.peek() == 'r' && Characters.isDigit(cursor.peek(1));
    if (found) {
      cursor.skipAlphanumerics();
    }
    return found;
  }

  private Numeric number() {
    if (cursor.skip("0'")) {
      return Int.of(negative ? -characterCode() : characterCode());
    }
    int base = cursor.skip("0x") ? 16 : cursor.skip("0o") ? 8 : cursor.skip("0b") ? 2 : 10;
    String digits = digits(base);
    if (base != 10 || grouped) {
      return integer(digits, base);
    }
    if (cursor.peek() == '\'' && digits.length() <= 2) {
      base = Integer.parseInt(digits);
      if (base >= 2 && base <= 36 && Characters.digitValue(cursor.peek(1)) < base) {
        cursor.take();
        return integer(digits(base), base);
      }
    }

    return decimal(digits);
  }

  private int characterCode() {
    int code = cursor.skip("''") ? '\'' : cursor.take();
    if (code == '\\') {
      code = QuotedText.escape(cursor);
    }
    if (code < 0) {
      throw new ParseFailure("illegal_number", "0' needs a character after it", start);
    }
    return code;
  }

  /** Digits may come in groups, as in {@code 1_000_000} or {@code 1 000 000}. */
  private String digits(int base) {
    StringBuilder digits = new StringBuilder();
    do {
      while (Characters.digitValue(cursor.peek()) < base) {
        digits.append((char) cursor.take());
      }
    } while (digits.length() > 0 && skipGroupSeparator(base));
    if (digits.length() == 0) {
      throw new ParseFailure("illegal_number", "this number has no digits", start);
    }
    return limited(digits.toString());
  }

  private String limited(String digits) {
    if (digits.length() > MAX_DIGITS) {
      throw new ParseFailure("illegal_number", "a number may have at most 100,000 digits", start);
    }
    return digits;
  }

  private boolean skipGroupSeparator(int base) {
    int gap = 1;
    if (cursor.peek() == '_') {
      while (Characters.isBlank(cursor.peek(gap))) {
        gap++;
      }
    } else if (cursor.peek() != ' ' || !Characters.isDigit(cursor.peek(1))) {
      return false;
    }
    if (Characters.digitValue(cursor.peek(gap)) >= base) {
      return false;
    }
    cursor.offset += gap;
    grouped = true;
    return true;
  }

  private Numeric integer(String digits, int base) {
    if (digits.length() <= 12) {
      long value = Long.parseLong(digits, base);
      return Int.of(negative ? -value : value);
    }
    BigInteger value = magnitude(digits, base);
    return Int.of(negative ? value.negate() : value);
  }

  /** By halves, since BigInteger's own parser takes quadratic time. */
  static BigInteger magnitude(String digits, int base) {
    if (digits.length() < 1000) {
      return new BigInteger(digits, base);
    }
    int half = digits.length() / 2;
    return magnitude(digits.substring(0, half), base)
        .multiply(BigInteger.valueOf(base).pow(digits.length() - half))
        .add(magnitude(digits.substring(half), base));
  }

  private Numeric decimal(String whole) {
    String fraction = "";
    if (cursor.peek() == '.' && Characters.isDigit(cursor.peek(1))) {
      cursor.take();
      fraction = plainDigits();
      if (cursor.skip("Inf")) {
        return real(Double.POSITIVE_INFINITY);
      } else if (cursor.skip("NaN")) {
        return new Real(Double.NaN);
      }
    }
    int sign = cursor.peek(1) == '+' || cursor.peek(1) == '-' ? 1 : 0;
    int exponent = 0;
    if ((cursor.peek() | 0x20) == 'e' && Characters.isDigit(cursor.peek(1 + sign))) {
      boolean down = cursor.peek(1) == '-';
      cursor.offset += 1 + sign;
      while (Characters.isDigit(cursor.peek())) {
        exponent = Math.min(10 * MAX_DIGITS, exponent * 10 + cursor.take() - '0');
      }
      exponent = down ? -exponent : exponent;
    } else if (fraction.isEmpty()) {
      return integer(whole, 10);
    }
    double value = Floats.nearest(magnitude(whole + fraction, 10), exponent - fraction.length());
    if (Double.isInfinite(value)) {
      throw new ParseFailure("float_overflow", "this number is too large for a float", start);
    }
    return real(value);
  }

  private String plainDigits() {
    int from = cursor.offset;
    while (Characters.isDigit(cursor.peek())) {
      cursor.take();
    }
    return limited(cursor.since(from));
  }

  private Real real(double magnitude) {
    return negative ? new Real(magnitude).negated() : new Real(magnitude);
  }
}
