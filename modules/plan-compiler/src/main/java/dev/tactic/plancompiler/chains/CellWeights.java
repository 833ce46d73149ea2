package dev.tactic.plancompiler.chains;

/**
 * How much each cell matters. A cell's weight sums, over its lines, 2·2^n for a line that holds n
 * of the opponent's marks and none of ours, and 2^n for one that holds n of ours and none of
 * theirs. An empty line is of both kinds.
 */
public final class CellWeights {
  private final int[] byBit;

  public CellWeights(LineTable lines, long own, long other) {
    byBit = new int[lines.board.cells()];
    for (long line : lines.all) {
      int ours = Long.bitCount(line & own);
      int theirs = Long.bitCount(line & other);
      int weight = (ours == 0 ? 2 << theirs : 0) + (theirs == 0 ? 1 << ours : 0);
      if (weight != 0) {
        for (long rest = line & ~(own | other); rest != 0; rest &= rest - 1) {
          byBit[Long.numberOfTrailingZeros(rest)] += weight;
        }
      }
    }
  }

  /** The weight of the one empty cell of a mask. */
  public int of(long cell) {
    return byBit[Long.numberOfTrailingZeros(cell)];
  }

  /** The heaviest of these empty cells, the lowest among equals; none of none. */
  long heaviest(long cells) {
    long best = 0;
    int bestWeight = -1;
    for (long rest = cells; rest != 0; rest &= rest - 1) {
      if (of(rest) > bestWeight) {
        bestWeight = of(rest);
        best = Long.lowestOneBit(rest);
      }
    }
    return best;
  }
}
