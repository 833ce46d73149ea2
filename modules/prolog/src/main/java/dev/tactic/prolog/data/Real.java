package dev.tactic.prolog.data;

import org.jspecify.annotations.Nullable;

/** A float. */
public final class Real extends Numeric {
  public final double value;

  public Real(double value) {
    this.value = value;
  }

  /** Flips the sign bit. TeaVM compiles a minus sign as a subtraction, which loses -0.0. */
  public Real negated() {
    return new Real(Double.longBitsToDouble(Double.doubleToLongBits(value) ^ Long.MIN_VALUE));
  }

  @Override
  public double toDouble() {
    return value;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Real number && Double.compare(value, number.value) == 0;
  }

  @Override
  public int hashCode() {
    return Double.hashCode(value);
  }
}
