package dev.tactic.plancompiler.circuit;

import dev.tactic.plancompiler.formula.CellPattern;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Restates a check on a few cells as patterns alone, by trying every filling of those cells. This
 * is how "the line holds three of my marks", however it was counted, becomes a few table bits.
 */
final class PatternCover {
  /** A line of the longest default length: 243 fillings. */
  static final int MOST_CELLS = 5;

  private final boolean[] truth;
  private final List<GuardedPattern> cases = new ArrayList<>();

  private PatternCover(int fillings) {
    truth = new boolean[fillings];
  }

  /** Assumes that the check depends on the given cells alone. */
  static List<GuardedPattern> of(RangeCheck check, long cells, Evaluation frame) {
    PatternCover cover = new PatternCover(fillings(cells));
    cover.tabulate(check, frame, cells, 0, 0, 0);
    cover.collect(cells, 0, CellPattern.ANYTHING);
    return cover.cases;
  }

  static int fillings(long cells) {
    return cells == 0 ? 1 : 3 * fillings(cells & (cells - 1));
  }

  /** The lowest cell is the highest digit of a filling: 0 is mine, 1 theirs and 2 empty. */
  private void tabulate(
      RangeCheck check, Evaluation frame, long cells, int filling, long mine, long theirs) {
    if (cells == 0) {
      frame.show(mine, theirs);
      truth[filling] = check.passes(frame);
      return;
    }
    long cell = Long.lowestOneBit(cells);
    tabulate(check, frame, cells ^ cell, 3 * filling, mine | cell, theirs);
    tabulate(check, frame, cells ^ cell, 3 * filling + 1, mine, theirs | cell);
    tabulate(check, frame, cells ^ cell, 3 * filling + 2, mine, theirs);
  }

  /** Marks of one cell that leave the same table for the other cells share their patterns. */
  private void collect(long cells, int from, CellPattern pattern) {
    if (cells == 0) {
      if (truth[from]) {
        cases.add(new GuardedPattern(pattern, List.of()));
      }
      return;
    }
    long cell = Long.lowestOneBit(cells);
    int size = fillings(cells ^ cell);
    boolean[][] thirds = new boolean[3][];
    for (int digit = 0; digit < 3; digit++) {
      thirds[digit] = Arrays.copyOfRange(truth, from + digit * size, from + (digit + 1) * size);
    }
    for (int digit = 0; digit < 3; digit++) {
      boolean likeMine = Arrays.equals(thirds[digit], thirds[0]);
      boolean likeTheirs = Arrays.equals(thirds[digit], thirds[1]);
      boolean likeEmpty = Arrays.equals(thirds[digit], thirds[2]);
      if (digit == (likeMine ? 0 : likeTheirs ? 1 : 2)) {
        CellPattern allowed =
            new CellPattern(likeMine ? 0 : cell, likeTheirs ? 0 : cell, likeEmpty ? 0 : cell);
        collect(cells ^ cell, from + digit * size, pattern.and(allowed));
      }
    }
  }
}
