package dev.tactic.prolog.data;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** An integer that fits 64 bits. */
public final class Int extends Numeric {
  private static final int LOWEST_SHARED = -256;
  private static final Int[] SHARED = new Int[1280];

  static {
    for (int i = 0; i < SHARED.length; i++) {
      SHARED[i] = new Int(i + LOWEST_SHARED);
    }
  }

  public final long value;

  private Int(long value) {
    this.value = value;
  }

  public static Int of(long value) {
    long index = value - LOWEST_SHARED;
    return index >= 0 && index < SHARED.length ? SHARED[(int) index] : new Int(value);
  }

  /** An {@code Int} where the value fits, and a {@link BigInt} where it does not. */
  public static Numeric of(BigInteger value) {
    return value.bitLength() < Long.SIZE ? of(value.longValue()) : new BigInt(value);
  }

  /** Whether every use of this number is one object, which costs a program no memory. */
  public boolean isShared() {
    return value >= LOWEST_SHARED && value < LOWEST_SHARED + SHARED.length;
  }

  @Override
  public double toDouble() {
    return (double) value;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Int number && value == number.value;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(value);
  }
}
