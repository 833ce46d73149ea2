package dev.tactic.prolog.arithmetic;

import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;

/**
 * Arithmetic on unboxed integers. Where an operand is {@link #NOT_SMALL}, or the result would not
 * fit or be an error, the result is {@code NOT_SMALL}, and the general arithmetic must take over.
 */
public final class SmallIntegers {
  public static final long NOT_SMALL = Long.MIN_VALUE;

  private SmallIntegers() {}

  public static long of(HeapTerm term) {
    return term.deref() instanceof Int number ? number.value : NOT_SMALL;
  }

  public static long negate(long value) {
    return -value;
  }

  public static long abs(long value) {
    return value < 0 ? -value : value;
  }

  public static long add(long left, long right) {
    long sum = left + right;
    return small(left, right) && ((left ^ sum) & (right ^ sum)) >= 0 ? sum : NOT_SMALL;
  }

  public static long subtract(long left, long right) {
    return add(left, -right);
  }

  public static long multiply(long left, long right) {
    return bits(left) + bits(right) < Long.SIZE ? left * right : NOT_SMALL;
  }

  public static long divide(long left, long right) {
    return small(left, right) && right != 0 ? left / right : NOT_SMALL;
  }

  public static long mod(long left, long right) {
    return small(left, right) && right != 0 ? Math.floorMod(left, right) : NOT_SMALL;
  }

  public static long rem(long left, long right) {
    return small(left, right) && right != 0 ? left % right : NOT_SMALL;
  }

  public static long min(long left, long right) {
    return Math.min(left, right);
  }

  public static long max(long left, long right) {
    return small(left, right) ? Math.max(left, right) : NOT_SMALL;
  }

  public static long and(long left, long right) {
    return small(left, right) ? left & right : NOT_SMALL;
  }

  public static long or(long left, long right) {
    return small(left, right) ? left | right : NOT_SMALL;
  }

  public static long shiftLeft(long left, long right) {
    return right >= 0 && right < Long.SIZE - bits(left) ? left << right : NOT_SMALL;
  }

  public static long shiftRight(long left, long right) {
    return left != NOT_SMALL && right >= 0 && right < Long.SIZE ? left >> right : NOT_SMALL;
  }

  private static boolean small(long left, long right) {
    return left != NOT_SMALL && right != NOT_SMALL;
  }

  /** 64 for {@link #NOT_SMALL}. */
  private static int bits(long value) {
    return Long.SIZE - Long.numberOfLeadingZeros(abs(value));
  }
}
