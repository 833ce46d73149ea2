package dev.tactic.game;

import java.util.ArrayList;
import java.util.List;

/**
 * Sets of cells as bit masks. Cell n is bit n - 1, so an 8x8 board uses the sign bit too.
 *
 * <pre>
 *   cells  1 2 3     bits  0 1 2
 *          4 5 6           3 4 5
 *          7 8 9           6 7 8
 * </pre>
 */
public final class Cells {
  private Cells() {}

  public static long bit(int cell) {
    return 1L << (cell - 1);
  }

  /** The lowest cell of a mask that is not empty. */
  public static int lowest(long mask) {
    return Long.numberOfTrailingZeros(mask) + 1;
  }

  /** The cells of a mask, ascending. */
  public static List<Integer> list(long mask) {
    List<Integer> cells = new ArrayList<>(Long.bitCount(mask));
    for (long rest = mask; rest != 0; rest &= rest - 1) {
      cells.add(lowest(rest));
    }
    return List.copyOf(cells);
  }

  public static long mask(Iterable<Integer> cells) {
    long mask = 0;
    for (int cell : cells) {
      mask |= bit(cell);
    }
    return mask;
  }
}
