package dev.tactic.prolog.syntax;

import java.math.BigInteger;

/**
 * Exact conversion between floats and decimals. The platform's own differs between JDK 17, later
 * JDKs and the browser, and a program can see the difference.
 */
public final class Floats {
  private static final int PRECISION = 53;
  private static final int LOWEST_EXPONENT = -1074;

  private Floats() {}

  /** The shortest text that reads back as this float, laid out as SWI-Prolog does. */
  public static String format(double value) {
    if (Double.isNaN(value)) {
      return "1.5NaN";
    } else if (Double.doubleToLongBits(value) < 0) {
      return "-" + format(-value);
    } else if (Double.isInfinite(value)) {
      return "1.0Inf";
    } else if (value < 1e15 && value == Math.floor(value)) {
      return (long) value + ".0";
    }
    StringBuilder digits = new StringBuilder();
    int point = shortestDigits(value, digits);
    if (point < -3 || point > 15) {
      digits.insert(1, digits.length() == 1 ? ".0" : ".");
      return digits + (point > 0 ? "e+" : "e") + (point - 1);
    }
    return point <= 0 ? "0." + "0".repeat(-point) + digits : digits.insert(point, '.').toString();
  }

  /**
   * Steele and White's algorithm: the value is {@code rest / unit}, and any decimal within {@code
   * below} and {@code above} of it reads back the same.
   *
   * @return how many digits stand before the decimal point
   */
  private static int shortestDigits(double value, StringBuilder digits) {
    long significand = significand(value);
    int exponent = exponent(value);
    BigInteger unit = BigInteger.ONE.shiftLeft(2 + Math.max(0, -exponent));
    BigInteger above = BigInteger.ONE.shiftLeft(1 + Math.max(0, exponent));
    BigInteger rest = above.multiply(BigInteger.valueOf(2 * significand));
    boolean closerBelow = significand == 1L << (PRECISION - 1) && exponent > LOWEST_EXPONENT;
    BigInteger below = closerBelow ? above.shiftRight(1) : above;
    boolean even = (significand & 1) == 0;

    int point = (int) Math.floor(Math.log10(value)) - 1;
    BigInteger scale = BigInteger.TEN.pow(Math.abs(point));
    if (point >= 0) {
      unit = unit.multiply(scale);
    } else {
      rest = rest.multiply(scale);
      above = above.multiply(scale);
      below = below.multiply(scale);
    }
    for (; exceeds(rest.add(above), unit, even); point++) {
      unit = unit.multiply(BigInteger.TEN);
    }
    while (true) {
      BigInteger[] step = rest.multiply(BigInteger.TEN).divideAndRemainder(unit);
      int digit = step[0].intValue();
      rest = step[1];
      above = above.multiply(BigInteger.TEN);
      below = below.multiply(BigInteger.TEN);
      boolean mayRoundDown = exceeds(below, rest, even);
      boolean mayRoundUp = exceeds(rest.add(above), unit, even);
      if (mayRoundUp && (!mayRoundDown || exceeds(rest.shiftLeft(1), unit, digit % 2 == 1))) {
        digit++;
      }
      digits.append(digit);
      if (mayRoundDown || mayRoundUp) {
        return point;
      }
    }
  }

  private static boolean exceeds(BigInteger value, BigInteger bound, boolean orEquals) {
    return orEquals ? value.compareTo(bound) >= 0 : value.compareTo(bound) > 0;
  }

  /** A finite float's magnitude is its significand times two to its exponent. */
  public static long significand(double value) {
    long fraction = Double.doubleToLongBits(value) & ((1L << (PRECISION - 1)) - 1);
    return Math.abs(value) < Double.MIN_NORMAL ? fraction : fraction | (1L << (PRECISION - 1));
  }

  public static int exponent(double value) {
    int biased = (int) (Double.doubleToLongBits(value) >>> (PRECISION - 1)) & 0x7FF;
    return Math.max(biased, 1) - 1 + LOWEST_EXPONENT;
  }

  /** The float nearest to {@code digits} times ten to the {@code exponent}. */
  static double nearest(BigInteger digits, int exponent) {
    double decimalSize = digits.bitLength() * 0.30103 + exponent;
    if (digits.signum() == 0 || decimalSize < -330) {
      return 0;
    } else if (decimalSize > 330) {
      return Double.POSITIVE_INFINITY;
    }
    BigInteger scale = BigInteger.TEN.pow(Math.abs(exponent));
    return exponent < 0 ? ratio(digits, scale) : ratio(digits.multiply(scale), BigInteger.ONE);
  }

  /** The float nearest to the ratio of two positive integers; a tie goes to the even one. */
  public static double ratio(BigInteger numerator, BigInteger denominator) {
    int exponent =
        Math.max(LOWEST_EXPONENT, numerator.bitLength() - denominator.bitLength() - PRECISION);
    BigInteger top = numerator.shiftLeft(Math.max(0, -exponent));
    BigInteger bottom = denominator.shiftLeft(Math.max(0, exponent));
    if (top.compareTo(bottom.shiftLeft(PRECISION)) >= 0) {
      bottom = bottom.shiftLeft(1);
      exponent++;
    }
    BigInteger[] division = top.divideAndRemainder(bottom);
    long significand = division[0].longValue();
    if (exceeds(division[1].shiftLeft(1), bottom, (significand & 1) == 1)) {
      significand++;
    }
    long biased = (long) exponent - LOWEST_EXPONENT;
    // The significand's leading one carries into the exponent's field.
    return biased >= 0x7FE
        ? Double.POSITIVE_INFINITY
        : Double.longBitsToDouble((biased << (PRECISION - 1)) + significand);
  }
}
