package dev.tactic.prolog.arithmetic;

import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Numeric;
import java.math.BigInteger;

/** The function of three arguments. */
enum TernaryFunction implements ArithmeticFunction {
  POWM;

  @Override
  public Numeric apply(ArithmeticContext context, Numeric[] args) {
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
