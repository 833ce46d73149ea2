package dev.tactic.prolog.arithmetic;

import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Numeric;
import dev.tactic.prolog.data.Real;
import dev.tactic.prolog.errors.Errors;
import dev.tactic.prolog.syntax.Floats;
import java.math.BigInteger;

/** Float arithmetic in which an infinite or undefined result is an error. */
final class Reals {
  private Reals() {}

  static double of(Numeric number) {
    return number instanceof Real real ? real.value : checked(number.toDouble()).value;
  }

  static Real checked(double result) {
    if (Double.isNaN(result)) {
      throw Errors.evaluation("undefined");
    } else if (Double.isInfinite(result)) {
      throw Errors.evaluation("float_overflow");
    }
    return new Real(result);
  }

  static Real divide(Numeric dividend, Numeric divisor) {
    double x = of(dividend);
    double y = of(divisor);
    if (y == 0 && x != 0 && Double.isFinite(x)) {
      throw Errors.evaluation("zero_divisor");
    }
    return checked(x / y);
  }

  /** The integer that a whole float stands for. Infinity and NaN stay as they are. */
  static Numeric toInteger(double whole) {
    if (Math.abs(whole) < 0x1p62) {
      return Int.of((long) whole);
    } else if (!Double.isFinite(whole)) {
      return new Real(whole);
    }
    BigInteger magnitude =
        BigInteger.valueOf(Floats.significand(whole)).shiftLeft(Floats.exponent(whole));
    return Int.of(whole < 0 ? magnitude.negate() : magnitude);
  }

  static Numeric wholeRational(Numeric number, String function) {
    if (!(number instanceof Real real)) {
      return number;
    } else if (checked(real.value).value != Math.floor(real.value)) {
      throw unsupported(function + " of a fraction");
    }
    return toInteger(real.value);
  }

  static Stopped unsupported(String function) {
    return new Stopped(
        Stopped.Reason.UNSUPPORTED, "the arithmetic function " + function + " is not supported");
  }
}
