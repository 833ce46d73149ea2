package dev.tactic.players.seats;

import dev.tactic.prolog.Caveat;
import dev.tactic.prolog.Location;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * All that one run of a program was told, in order, so that the run can be repeated: draws as they
 * are, and fractions and times as their bits.
 */
public final class Luck {
  /** A program that draws without end must not fill the heap. */
  private static final int MOST_VALUES = 1 << 22;

  private static final long[] NONE = {};

  private long[] values;
  private int known;
  private int used;
  private double outcomes = 1;
  private @Nullable Location lastCall;
  private final Set<Caveat> caveats = new LinkedHashSet<>();

  public Luck() {
    this(NONE);
  }

  /** Luck that begins with these values. */
  public Luck(long[] past) {
    values = past;
    known = past.length;
  }

  /** The next value that is known, or else a new one from the source. */
  long next(double ways, @Nullable Location at, LongSupplier source) {
    lastCall = at;
    outcomes *= ways;
    if (used < known) {
      return values[used++];
    }
    long value = source.getAsLong();
    if (!isCut()) {
      values = used < values.length ? values : Arrays.copyOf(values, Math.max(4, 2 * used));
      values[used++] = value;
    }
    return value;
  }

  /** The values that the run has used. */
  public long[] values() {
    return Arrays.copyOf(values, used);
  }

  public boolean isEmpty() {
    return used == 0;
  }

  /** Whether it was too long to keep, so that the run cannot be repeated. */
  public boolean isCut() {
    return used == MOST_VALUES;
  }

  /** In how many ways the run could have gone; infinite after a float or the clock. */
  public double outcomes() {
    return outcomes;
  }

  public @Nullable Location lastCall() {
    return lastCall;
  }

  /** The differences from SWI-Prolog that the run met. */
  public Set<Caveat> caveats() {
    return caveats;
  }
}
