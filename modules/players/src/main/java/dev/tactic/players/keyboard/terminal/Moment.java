package dev.tactic.players.keyboard.terminal;

import dev.tactic.prolog.Location;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A point in a run of a program: every line typed so far, and all the luck that it had. Nothing
 * else reaches a program, so equal moments are equal states of it.
 */
public final class Moment {
  /** Before the start goal runs. Typing any line here starts it. */
  public static final Moment START = new Moment(null, "", new long[0], 1, null);

  final @Nullable Moment before;
  final String line;

  /** What the host told the program after that line: draws, and the bits of floats. */
  final long[] luck;

  /** In how many ways all the luck so far could have gone; infinite after a float or the clock. */
  private final double outcomes;

  private final @Nullable Location luckAt;
  private final int hash;

  /** The moment after a line, where the luck was one of this many outcomes. */
  Moment(
      @Nullable Moment before,
      String line,
      long[] luck,
      double outcomes,
      @Nullable Location luckAt) {
    this.luckAt = luckAt;
    this.outcomes = before == null ? outcomes : before.outcomes * outcomes;
    this.before = before;
    this.line = line;
    this.luck = luck;
    hash = (Objects.hashCode(before) * 1_000_003 + line.hashCode()) * 8191 + Arrays.hashCode(luck);
  }

  /** Whether chance or the clock had a part in what came after an earlier moment. */
  public boolean hadLuckSince(Moment earlier) {
    return !equals(earlier)
        && (luck.length > 0 || (before != null && before.hadLuckSince(earlier)));
  }

  /** The program's latest call that asked for luck. */
  public @Nullable Location luckAt() {
    return luckAt != null || before == null ? luckAt : before.luckAt();
  }

  public double outcomes() {
    return outcomes;
  }

  /** Roughly what it holds beyond the moment before. */
  public long bytes() {
    return 64 + 8L * luck.length;
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // A short cut, which ends most comparisons at once.
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Moment that
            && hash == that.hash
            && line.equals(that.line)
            && Arrays.equals(luck, that.luck)
            && Objects.equals(before, that.before));
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
