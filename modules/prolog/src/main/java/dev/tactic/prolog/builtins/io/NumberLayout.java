package dev.tactic.prolog.builtins.io;

import dev.tactic.prolog.arithmetic.Integers;
import dev.tactic.prolog.data.Numeric;
import dev.tactic.prolog.data.Real;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Lays numbers out for the numeric directives of {@code format/2}, as C's printf would. */
final class NumberLayout {
  private NumberLayout() {}

  /** Puts a point before the last {@code decimals} digits, and a separator between thousands. */
  static String scaled(String integer, int decimals, String separator) {
    boolean negative = integer.startsWith("-");
    String magnitude = negative ? integer.substring(1) : integer;
    String digits = "0".repeat(Math.max(0, decimals + 1 - magnitude.length())) + magnitude;
    int whole = digits.length() - decimals;
    StringBuilder text = new StringBuilder(negative ? "-" : "");
    for (int i = 0; i < whole; i++) {
      text.append(i > 0 && (whole - i) % 3 == 0 ? separator : "").append(digits.charAt(i));
    }
    return decimals == 0 ? text.toString() : text + "." + digits.substring(whole);
  }

  /** For {@code ~e}, {@code ~f} and {@code ~g}. */
  static String real(Numeric number, int directive, int precision) {
    if (number instanceof Real real && !Double.isFinite(real.value)) {
      return Double.isNaN(real.value) ? "nan" : real.value < 0 ? "-inf" : "inf";
    }
    String sign = Double.doubleToLongBits(number.toDouble()) < 0 ? "-" : "";
    BigDecimal magnitude =
        (number instanceof Real real
                ? new BigDecimal(real.value)
                : new BigDecimal(Integers.big(number)))
            .abs();
    return sign
        + switch (directive) {
          case 'e' -> scientific(magnitude, precision, false);
          case 'f' -> fixed(magnitude, precision);
          default -> general(magnitude, Math.max(1, precision));
        };
  }

  private static String fixed(BigDecimal magnitude, int decimals) {
    return scaled(digits(magnitude, decimals), decimals, "");
  }

  private static String digits(BigDecimal magnitude, int decimals) {
    return magnitude.setScale(decimals, RoundingMode.HALF_EVEN).unscaledValue().toString();
  }

  /** The power of ten of the first digit, once the number is rounded to so many more. */
  private static int exponent(BigDecimal magnitude, int decimals) {
    if (magnitude.signum() == 0) {
      return 0;
    }
    int exponent = magnitude.precision() - magnitude.scale() - 1;
    return digits(magnitude, decimals - exponent).length() > decimals + 1 ? exponent + 1 : exponent;
  }

  private static String scientific(BigDecimal magnitude, int decimals, boolean trimmed) {
    int exponent = exponent(magnitude, decimals);
    String mantissa = scaled(digits(magnitude, decimals - exponent), decimals, "");
    return (trimmed ? trim(mantissa) : mantissa)
        + (exponent < 0 ? "e-" : "e+")
        + (Math.abs(exponent) < 10 ? "0" : "")
        + Math.abs(exponent);
  }

  private static String general(BigDecimal magnitude, int significant) {
    int exponent = exponent(magnitude, significant - 1);
    return exponent < -4 || exponent >= significant
        ? scientific(magnitude, significant - 1, true)
        : trim(fixed(magnitude, significant - 1 - exponent));
  }

  private static String trim(String decimal) {
    int end = decimal.length();
    if (decimal.indexOf('.') >= 0) {
      while (decimal.charAt(end - 1) == '0') {
        end--;
      }
    }
    return decimal.substring(0, decimal.charAt(end - 1) == '.' ? end - 1 : end);
  }
}
