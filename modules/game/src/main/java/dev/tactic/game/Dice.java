package dev.tactic.game;

import java.util.List;

/**
 * A seeded random generator (SplitMix64) that gives the same numbers on the JVM and in a browser,
 * which {@code java.util.Random} does not. It serves one thread.
 */
public final class Dice {
  private long state;

  public Dice(long seed) {
    state = seed;
  }

  public long nextLong() {
    state += 0x9E3779B97F4A7C15L;
    long bits = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
    return bits ^ (bits >>> 31);
  }

  /** A uniform integer from 0 to {@code bound - 1}. */
  public long below(long bound) {
    if (bound <= 0) {
      throw new IllegalArgumentException("The bound must be positive: " + bound);
    }
    while (true) {
      long bits = nextLong() >>> 1;
      long value = bits % bound;
      // The last, incomplete run of `bound` numbers would favour the low ones; there this
      // overflows.
      if (bits - value + (bound - 1) >= 0) {
        return value;
      }
    }
  }

  /** A uniform integer from 0 to {@code bound - 1}. */
  public int below(int bound) {
    return (int) below((long) bound);
  }

  /** A uniform float above 0 and below 1. */
  public double fraction() {
    return ((double) (nextLong() >>> 12) + 0.5) * 0x1p-52;
  }

  /** One item of a list that is not empty. */
  public <T> T pick(List<T> items) {
    return items.get(below(items.size()));
  }

  /** Dice of their own for another player or game, whose use leaves these alone. */
  public Dice split() {
    return new Dice(nextLong());
  }

  /** Dice that will give the same numbers as these from here on. */
  public Dice copy() {
    return new Dice(state);
  }
}
