package dev.tactic.analysis.proof;

/**
 * Picks the positions in which the engine repeats a decision of compiled plans: the first ones, and
 * then a sample that takes about a tenth of the time.
 *
 * <p>The choice rests on the position and on counts from earlier layers alone, so it is the same on
 * every machine and for any number of workers.
 */
final class CompilerAudit {
  /** Every decision is repeated until they have taken this many inferences. */
  private static final long INFERENCES_FOR_THE_FIRST = 1_000_000;

  /** What a query costs beyond its inferences, in inferences. */
  private static final long QUERY_OVERHEAD = 200;

  /** A compiled position takes about as long as 20 inferences, and a tenth of that is 2. */
  private static final long INFERENCES_PER_POSITION = 2;

  private static final long SEED = 0x2545F4914F6CDD1DL;

  private long decisions;
  private long inferences;

  /** For the present layer: all entries before this one, and one in {@link #period} after it. */
  private long firstEntries;

  private long period = 1;

  /** Settles the sample for the next layer. No worker may be running. */
  void beginLayer() {
    long cost = decisions == 0 ? 1 : inferences / decisions;
    firstEntries = Math.max(0, INFERENCES_FOR_THE_FIRST - inferences) / cost;
    period = Math.max(1, cost / INFERENCES_PER_POSITION);
  }

  /** Whether the engine repeats the decision for this entry of the layer. */
  boolean covers(Layer layer, int index) {
    long hash = (layer.mine(index) * 0x9E3779B97F4A7C15L + layer.theirs(index)) * SEED;
    // The top half of the hash is below 2^32 / period for one position in every period.
    return index < firstEntries || (hash >>> 32) * period < 1L << 32;
  }

  /** Counts a decision that the engine made. */
  void count(long work) {
    decisions++;
    inferences += work + QUERY_OVERHEAD;
  }
}
