package dev.tactic.prolog.data;

import java.math.BigInteger;

/** The order of numbers by value, which arithmetic and the standard order of terms share. */
public final class NumericOrder {
  private NumericOrder() {}

  /** Compares by value: an integer meets a float as a float. The caller rules out NaN. */
  public static int compare(Numeric left, Numeric right) {
    if (left instanceof Int a && right instanceof Int b) {
      return Long.compare(a.value, b.value);
    } else if (left instanceof Real || right instanceof Real) {
      double a = left.toDouble();
      double b = right.toDouble();
      return a == b ? 0 : Double.compare(a, b);
    }
    return left instanceof BigInt a && right instanceof Int
        ? a.value.signum()
        : big(left).compareTo(big(right));
  }

  private static BigInteger big(Numeric integer) {
    return integer instanceof BigInt big ? big.value : BigInteger.valueOf(((Int) integer).value);
  }
}
