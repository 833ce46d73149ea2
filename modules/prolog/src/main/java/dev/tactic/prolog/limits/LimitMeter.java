package dev.tactic.prolog.limits;

import dev.tactic.prolog.Host;
import dev.tactic.prolog.Limits;
import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.Stopped.Reason;

/**
 * Holds a query to its limits. Inferences are handed out in slices, so that a call pays only for a
 * decrement; between slices the machine asks whether it is time to count its memory.
 */
public final class LimitMeter {
  private static final int SLICE = 1 << 15;
  private static final int MARGIN = 1 << 12;

  /**
   * A generous guess, which spaces the memory counts so that memory cannot far outrun the limit.
   */
  private static final int BYTES_PER_INFERENCE = 128;

  private static final Limits NONE = new Limits(Long.MAX_VALUE / 2, Long.MAX_VALUE / 2);

  /** What is left of the slice. Below zero, the interpreter pauses at the next call. */
  public long fuel;

  private final Host host;
  private Limits limits = NONE;
  private long sliceEnd;
  private long nextPoll;
  private long nextMemoryCount;
  private long liveBytes;
  private long reservedBytes;
  private long skipped;
  private long earlierQueries;
  private long starts;

  public LimitMeter(Host host) {
    this.host = host;
  }

  /** Starts counting anew, with this much memory already in use. */
  public void start(Limits limits, long bytesInUse) {
    earlierQueries = lifetimeWork();
    skipped = 0;
    starts++;
    this.limits = limits;
    fuel = 0;
    sliceEnd = 0;
    nextPoll = SLICE;
    plan(bytesInUse);
  }

  /** Lifts the limits, for work that the host asks for between queries. */
  public void rest() {
    limits = NONE;
    nextPoll = Long.MAX_VALUE;
  }

  /** Allows enough to copy what memory can hold, so that a query can put things away. */
  public void extend() {
    limits = limits.withInferences(used() + limits.memoryBytes() / 64);
    nextPoll = Long.MAX_VALUE;
    plan(0);
  }

  /** An action that returns to the present counts and limits. */
  public Runnable save() {
    Limits savedLimits = limits;
    long[] counts = {fuel, sliceEnd, nextPoll, nextMemoryCount, liveBytes, reservedBytes};
    return () -> {
      long work = lifetimeWork();
      limits = savedLimits;
      fuel = counts[0];
      sliceEnd = counts[1];
      nextPoll = counts[2];
      nextMemoryCount = counts[3];
      liveBytes = counts[4];
      reservedBytes = counts[5];
      earlierQueries += work - lifetimeWork();
    };
  }

  public long used() {
    return sliceEnd - fuel;
  }

  /** How many of those were not really made. */
  public long skipped() {
    return skipped;
  }

  /** How often the count has begun anew. */
  public long starts() {
    return starts;
  }

  public void charge(long inferences) {
    fuel -= Math.min(inferences, Long.MAX_VALUE / 4);
    if (fuel < 0) {
      check(used());
    }
  }

  /** Whether the query could go on after this many more inferences. */
  public boolean canAfford(long inferences) {
    return used() + inferences < limits.inferences();
  }

  /**
   * Whether the limit lies well beyond this slice. Generated code runs only then, because it looks
   * at the count less often than the interpreter, and would stop at another goal.
   */
  public boolean isFarFromLimit() {
    return sliceEnd + MARGIN < limits.inferences();
  }

  /** Counts inferences that are not really made, or with a negative number takes them back. */
  public void skip(long inferences) {
    sliceEnd += inferences;
    skipped += inferences;
    nextMemoryCount += nextMemoryCount == 0 ? 0 : inferences;
    nextPoll += nextPoll == Long.MAX_VALUE ? 0 : inferences;
    long excess = Math.max(0, sliceEnd - limits.inferences());
    sliceEnd -= excess;
    fuel -= excess;
  }

  /** How many inferences were really made, in all queries so far. */
  public long lifetimeWork() {
    return earlierQueries + used() - skipped;
  }

  /** Whether the latest count found more than such a part of the memory limit in use. */
  public boolean holdsMoreThanOnePartIn(int parts) {
    return liveBytes > limits.memoryBytes() / parts;
  }

  /** Announces memory that is about to be allocated. */
  public void reserve(long bytes) {
    // Near the limit some slack remains, or every other request would cost a memory count.
    long headroom = Math.max(limits.memoryBytes() - liveBytes, liveBytes / 4);
    if (bytes < 0 || bytes > headroom - reservedBytes) {
      throw outOfMemory();
    }
    reservedBytes += bytes;
    if (reservedBytes > headroom / 2) {
      nextMemoryCount = 0;
      sliceEnd = used();
      fuel = 0;
    }
  }

  public void refuel() {
    long used = used();
    check(used + 1);
    fuel = Math.min(SLICE, limits.inferences() - used);
    sliceEnd = used + fuel;
  }

  public boolean memoryCountIsDue() {
    return used() >= nextMemoryCount;
  }

  public void recordMemoryCount(long bytes) {
    if (bytes > limits.memoryBytes()) {
      throw outOfMemory();
    }
    plan(bytes);
  }

  Stopped outOfMemory() {
    return new Stopped(
        Reason.MEMORY,
        "the memory limit of " + (limits.memoryBytes() >> 20) + " MB (--max-memory) was reached");
  }

  private void plan(long bytes) {
    liveBytes = Math.min(bytes, limits.memoryBytes());
    reservedBytes = 0;
    long untilFull = (limits.memoryBytes() - bytes) / BYTES_PER_INFERENCE;
    nextMemoryCount = used() + 1 + Math.max(untilFull, bytes / (4 * BYTES_PER_INFERENCE));
  }

  private void check(long used) {
    if (used > limits.inferences()) {
      throw new Stopped(
          Reason.INFERENCES,
          "the limit of " + grouped(limits.inferences()) + " inferences was reached");
    }
    if (used >= nextPoll) {
      nextPoll = used + SLICE;
      if (host.interrupted()) {
        throw new Stopped(Reason.INTERRUPTED, "interrupted");
      }
    }
  }

  private static String grouped(long number) {
    StringBuilder digits = new StringBuilder(Long.toString(number));
    for (int at = digits.length() - 3; at > 0; at -= 3) {
      digits.insert(at, ',');
    }
    return digits.toString();
  }
}
