package dev.tactic.prolog.arithmetic;

import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.data.BigInt;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Numeric;
import dev.tactic.prolog.data.Real;
import dev.tactic.prolog.errors.Errors;
import java.math.BigInteger;

/** Unbounded integers. Each operation is charged for its memory and work beforehand. */
public final class Integers {
  /** Sixteen million bits, or about five million digits. */
  private static final int MAX_BITS = 1 << 24;

  private static final int WORD_OPERATIONS_PER_INFERENCE = 16;

  private Integers() {}

  public static BigInteger big(Numeric number) {
    return require(number) instanceof BigInt big
        ? big.value
        : BigInteger.valueOf(((Int) number).value);
  }

  static Numeric require(Numeric number) {
    if (number instanceof Real) {
      throw Errors.type("integer", number);
    }
    return number;
  }

  static BigInteger atLeast(int lowest, Numeric number) {
    BigInteger value = big(number);
    if (value.signum() < lowest) {
      throw Errors.domain(lowest == 0 ? "not_less_than_zero" : "not_less_than_one", number);
    }
    return value;
  }

  /** Pays for one pass over the arguments and a result of their size. */
  static void chargeLinear(ArithmeticContext context, Numeric x, Numeric y) {
    int bits = Math.max(bigBits(x), bigBits(y));
    if (bits > 0) {
      reserve(context, bits + 1.0);
    }
  }

  private static int bigBits(Numeric number) {
    return number instanceof BigInt big ? big.value.bitLength() : 0;
  }

  static void reserve(ArithmeticContext context, double bits) {
    if (bits > MAX_BITS) {
      throw new Stopped(
          Stopped.Reason.MEMORY, "out of memory: a number may have at most 16,777,216 bits");
    }
    context.reserve((long) bits / 8 + 64);
    chargeWordOperations(context, bits / 32);
  }

  /** A long product is cut into square ones, each of which takes about n^1.5 steps. */
  public static void chargeProduct(ArithmeticContext context, double leftBits, double rightBits) {
    double shorter = Math.min(leftBits, rightBits) / 64 + 1;
    double longer = Math.max(leftBits, rightBits) / 64 + 1;
    chargeWordOperations(context, longer * Math.min(shorter, 16 * Math.sqrt(shorter)));
  }

  static void chargeWordOperations(ArithmeticContext context, double count) {
    context.charge((long) Math.min(count / WORD_OPERATIONS_PER_INFERENCE, 1e17));
  }

  static BigInteger multiply(ArithmeticContext context, BigInteger x, BigInteger y) {
    reserve(context, (double) x.bitLength() + y.bitLength());
    chargeProduct(context, x.bitLength(), y.bitLength());
    return x.multiply(y);
  }

  /** The quotient, rounded toward zero, and the remainder. */
  static BigInteger[] truncating(ArithmeticContext context, BigInteger x, BigInteger y) {
    if (y.signum() == 0) {
      throw Errors.evaluation("zero_divisor");
    }
    chargeProduct(context, 4.0 * x.bitLength(), y.bitLength());
    return x.divideAndRemainder(y);
  }

  /** The quotient, rounded down, and the remainder. */
  static BigInteger[] flooring(ArithmeticContext context, BigInteger x, BigInteger y) {
    BigInteger[] result = truncating(context, x, y);
    return result[1].signum() * y.signum() >= 0
        ? result
        : new BigInteger[] {result[0].subtract(BigInteger.ONE), result[1].add(y)};
  }

  /** An integer where the division is exact, and otherwise a float. */
  static Numeric divide(ArithmeticContext context, Numeric x, Numeric y) {
    if (x instanceof Int a && y instanceof Int b && b.value > 0) {
      return a.value % b.value == 0 ? Int.of(a.value / b.value) : Reals.divide(x, y);
    }
    BigInteger[] result = truncating(context, big(x), big(y));
    return result[1].signum() == 0 ? Int.of(result[0]) : Reals.divide(x, y);
  }

  static BigInteger exactRatio(ArithmeticContext context, BigInteger x, BigInteger y) {
    BigInteger[] result = truncating(context, x, y);
    if (result[1].signum() != 0) {
      throw Reals.unsupported("rdiv/2 with a remainder");
    }
    return result[0];
  }

  static BigInteger shiftLeft(ArithmeticContext context, BigInteger x, BigInteger places) {
    if (x.signum() == 0) {
      return x;
    }
    double distance = Math.max(places.doubleValue(), -1.0 - x.bitLength());
    reserve(context, x.bitLength() + distance + 1);
    return x.shiftLeft((int) distance);
  }

  static BigInteger gcd(ArithmeticContext context, BigInteger x, BigInteger y) {
    chargeWordOperations(context, (double) x.bitLength() * y.bitLength() / 32);
    return x.gcd(y);
  }

  static BigInteger lcm(ArithmeticContext context, BigInteger x, BigInteger y) {
    return x.signum() == 0
        ? x
        : multiply(context, truncating(context, x, gcd(context, x, y))[0], y).abs();
  }

  /** From 0 to one below the bound. */
  static Numeric random(ArithmeticContext context, Numeric limit) {
    boolean whole = limit instanceof Real real && real.value == Math.floor(real.value);
    BigInteger bound = atLeast(1, whole ? Reals.toInteger(limit.toDouble()) : limit);
    if (bound.bitLength() < Long.SIZE) {
      return Int.of(bound.equals(BigInteger.ONE) ? 0 : context.draw(bound.longValue()));
    }
    chargeWordOperations(context, (double) bound.bitLength() * bound.bitLength() / 1024);
    BigInteger drawn = BigInteger.ZERO;
    for (int bits = 0; bits < bound.bitLength() + 62; bits += 62) {
      drawn = drawn.shiftLeft(62).or(BigInteger.valueOf(context.draw(1L << 62)));
    }
    return Int.of(drawn.mod(bound));
  }
}
