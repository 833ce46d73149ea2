package dev.tactic.game;

import java.util.List;

/** A run of cells that wins for the side that fills it. */
public record Line(long mask) {
  /** The cells along the run, which is also ascending. */
  public List<Integer> cells() {
    return Cells.list(mask);
  }

  /** The difference between the numbers of neighbouring cells, which tells its direction. */
  public int step() {
    return Cells.lowest(mask & (mask - 1)) - Cells.lowest(mask);
  }
}
