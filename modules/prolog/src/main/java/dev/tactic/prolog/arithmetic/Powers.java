package dev.tactic.prolog.arithmetic;

import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Numeric;
import dev.tactic.prolog.data.NumericOrder;
import dev.tactic.prolog.data.Real;
import dev.tactic.prolog.errors.Errors;
import java.math.BigInteger;

/** Raises to a power. Integers stay exact unless the exponent is negative. */
final class Powers {
  private static final Int ZERO = Int.of(0);
  private static final Int ONE = Int.of(1);

  private Powers() {}

  static Numeric raise(ArithmeticContext context, Numeric base, Numeric exponent) {
    int direction = NumericOrder.compare(exponent, ZERO);
    if (exponent.equals(ZERO) || base.equals(ONE)) {
      return ONE;
    } else if (direction < 0 && NumericOrder.compare(base, ZERO) == 0) {
      throw Errors.evaluation("zero_divisor");
    } else if (base.equals(ZERO)) {
      return direction == 0 ? ONE : ZERO;
    } else if (!(base instanceof Real || exponent instanceof Real)) {
      if (base.equals(Int.of(-1))) {
        return Integers.big(exponent).testBit(0) ? base : ONE;
      } else if (direction > 0) {
        return exact(context, Integers.big(base), exponent.toDouble());
      }
    }
    Numeric power = Reals.checked(StrictMath.pow(Reals.of(base), Reals.of(exponent)));
    return exponent instanceof Real ? Functions.rounded(context, "a power", power) : power;
  }

  private static Numeric exact(ArithmeticContext context, BigInteger base, double exponent) {
    double bits = base.abs().subtract(BigInteger.ONE).bitLength() * exponent;
    Integers.reserve(context, bits);
    Integers.chargeProduct(context, bits / 2, bits / 2);
    return Int.of(base.pow((int) exponent));
  }
}
