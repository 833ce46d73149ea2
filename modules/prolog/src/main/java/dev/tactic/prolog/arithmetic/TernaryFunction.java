package dev.tactic.prolog.arithmetic;

import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Numeric;
import dev.tactic.prolog.data.Real;
import java.math.BigInteger;
import java.util.Arrays;

/** The function of three arguments. */
enum TernaryFunction implements ArithmeticFunction {
  POWM;

  @Override
  public Numeric apply(ArithmeticContext context, Numeric[] args) {
    if (Arrays.stream(args).anyMatch(Real.class::isInstance)) {
      throw Reals.unsupported("powm/3 of a float");
    }
    BigInteger base = Integers.atLeast(0, args[0]);
    BigInteger exponent = Integers.atLeast(0, args[1]);
    BigInteger modulus = Integers.atLeast(1, args[2]);
    double words = Math.max(base.bitLength(), modulus.bitLength()) / 64.0 + 1;
    Integers.chargeWordOperations(context, 4 * words * words * (exponent.bitLength() + 1));
    return Int.of(base.modPow(exponent, modulus));
  }

  @Override
  public String toString() {
    return "powm";
  }
}
