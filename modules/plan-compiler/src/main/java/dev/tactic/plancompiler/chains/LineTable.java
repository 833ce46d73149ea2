package dev.tactic.plancompiler.chains;

import dev.tactic.game.Board;
import dev.tactic.game.Line;
import java.util.Arrays;

/** A board's lines as masks: all of them, and those through each cell. Nobody writes to them. */
public final class LineTable {
  public final Board board;
  public final long[] all;
  private final long[][] throughBit;

  public LineTable(Board board) {
    this.board = board;
    all = board.lineMasks();
    throughBit = new long[board.cells()][0];
    for (Line line : board.lines()) {
      for (int cell : line.cells()) {
        long[] lines = Arrays.copyOf(throughBit[cell - 1], throughBit[cell - 1].length + 1);
        lines[lines.length - 1] = line.mask();
        throughBit[cell - 1] = lines;
      }
    }
  }

  /** The lines through the one cell of a mask. */
  long[] through(long cell) {
    return throughBit[Long.numberOfTrailingZeros(cell)];
  }
}
