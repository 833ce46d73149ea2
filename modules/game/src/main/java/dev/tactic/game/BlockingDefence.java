package dev.tactic.game;

import java.util.Arrays;

/**
 * Tells when the defender can hold by blocking alone. A yes is a proof; a no says nothing, as the
 * defender may hold by counter-threats or by subtler blocking.
 *
 * <p>Give a line that lacks n marks the weight 2^-n. Erdős and Selfridge showed that a defender who
 * is to move holds if the weights sum to less than 1. Before summing, cells are paired off: the
 * defender answers one cell of a pair with the other, so a line with both is harmless, while a line
 * with just one is reckoned as if the attacker had that cell already.
 */
final class BlockingDefence {
  /** The weight 1, in units that keep every weight whole. */
  static final int WHOLE = 1 << Board.LONGEST_SIDE;

  /** Pairs so rarely bring a total down from here that seeking them costs more than it saves. */
  private static final int HOPELESS = 2 * WHOLE;

  private final long[] gaps;
  private final int[] cellWeights;
  private final int[] sharedWeights;
  private int count;

  BlockingDefence(Board board) {
    gaps = new long[board.lines().size()];
    cellWeights = new int[board.cells()];
    sharedWeights = new int[board.cells()];
  }

  static int weight(long gap) {
    return WHOLE >> Long.bitCount(gap);
  }

  boolean holds(OpenLines attackerLines, boolean attackerMoves) {
    count = attackerLines.count();
    for (int index = 0; index < count; index++) {
      gaps[index] = attackerLines.gap(index);
    }
    while (true) {
      int total = weighCells();
      if (total + (attackerMoves ? heaviestCell() : 0) < WHOLE) {
        return true;
      }
      long pair = total < HOPELESS ? bestPair() : 0;
      if (pair == 0) {
        return false;
      }
      pairOff(pair);
    }
  }

  /** Returns the weight of all lines. */
  private int weighCells() {
    Arrays.fill(cellWeights, 0);
    int total = 0;
    for (int index = 0; index < count; index++) {
      total += weight(gaps[index]);
      spread(gaps[index], cellWeights);
    }
    return total;
  }

  private static void spread(long gap, int[] weights) {
    int weight = weight(gap);
    for (long rest = gap; rest != 0; rest &= rest - 1) {
      weights[Long.numberOfTrailingZeros(rest)] += weight;
    }
  }

  private int heaviestCell() {
    int heaviest = 0;
    for (int weight : cellWeights) {
      heaviest = Math.max(heaviest, weight);
    }
    return heaviest;
  }

  /** The pair that lowers the total most, or none if each would raise it. */
  private long bestPair() {
    long best = 0;
    int bestGain = -1;
    for (int first = 0; first < cellWeights.length; first++) {
      if (cellWeights[first] == 0) {
        continue;
      }
      long partners = 0;
      for (int index = 0; index < count; index++) {
        if ((gaps[index] >>> first & 1) != 0) {
          partners |= gaps[index];
          spread(gaps[index], sharedWeights);
        }
      }
      for (; partners != 0; partners &= partners - 1) {
        int second = Long.numberOfTrailingZeros(partners);
        // The shared lines go, and the other lines of both cells double.
        int gain = 3 * sharedWeights[second] - cellWeights[first] - cellWeights[second];
        sharedWeights[second] = 0;
        if (second > first && gain > bestGain) {
          bestGain = gain;
          best = 1L << first | 1L << second;
        }
      }
    }
    return best;
  }

  private void pairOff(long pair) {
    int kept = 0;
    for (int index = 0; index < count; index++) {
      if ((gaps[index] & pair) != pair) {
        gaps[kept++] = gaps[index] & ~pair;
      }
    }
    count = kept;
  }
}
