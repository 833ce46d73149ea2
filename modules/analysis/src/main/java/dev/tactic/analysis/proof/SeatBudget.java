package dev.tactic.analysis.proof;

/**
 * What one seat may use, or has left.
 *
 * @param stateBytes for all that its moves add to its state, over all lines of play
 */
public record SeatBudget(long positions, long inferences, long stateBytes) {
  public static final SeatBudget UNLIMITED =
      new SeatBudget(Long.MAX_VALUE, Long.MAX_VALUE, Long.MAX_VALUE);
  public static final long STATE_BYTES = 128L << 20;

  boolean countsState() {
    return stateBytes != Long.MAX_VALUE;
  }

  boolean isExceededBy(long usedInferences, long usedBytes) {
    return usedInferences > inferences || usedBytes > stateBytes;
  }
}
