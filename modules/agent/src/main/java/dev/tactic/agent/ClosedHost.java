package dev.tactic.agent;

import dev.tactic.prolog.Host;
import dev.tactic.prolog.Location;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The world of an agent that was given no engine: its clock, and draws that repeat in each run. */
final class ClosedHost implements Host {
  private final LongSupplier clock;
  private long state;

  ClosedHost(LongSupplier clock) {
    this.clock = clock;
  }

  @Override
  public long draw(long bound, @Nullable Location at) {
    return Math.min(bound - 1, (long) (drawFraction(at) * (double) bound));
  }

  /** A linear congruential step, of which only the high bits are any good. */
  @Override
  public double drawFraction(@Nullable Location at) {
    state = state * 6364136223846793005L + 1442695040888963407L;
    return ((double) (state >>> 12) + 0.5) * 0x1p-52;
  }

  @Override
  public double readClock(@Nullable Location at) {
    return (double) clock.getAsLong() / 1000;
  }
}
