package dev.tactic.prolog.data;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** An integer that does not fit 64 bits. {@link Int#of(BigInteger)} makes one. */
public final class BigInt extends Numeric {
  public final BigInteger value;

  BigInt(BigInteger value) {
    this.value = value;
  }

  @Override
  public double toDouble() {
    return value.doubleValue();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BigInt number && value.equals(number.value);
  }

  @Override
  public int hashCode() {
    return value.hashCode();
  }
}
