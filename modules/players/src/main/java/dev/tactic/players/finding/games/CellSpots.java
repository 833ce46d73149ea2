package dev.tactic.players.finding.games;

import dev.tactic.game.Board;
import dev.tactic.players.keyboard.screen.Spot;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Completes the spots of a board's cells from most of them, if they form a grid. */
final class CellSpots {
  private final Board board;
  private final @Nullable Spot[] known;

  /** The spots that were seen, by cell from 0. */
  CellSpots(Board board, @Nullable Spot[] known) {
    this.board = board;
    this.known = known;
  }

  /**
   * All spots in the order of the cells, or null. In a grid each row is on one line, all rows are
   * spaced alike, and they are either each on a line of their own or all on one.
   */
  @Nullable List<Spot> completed() {
    int[] offsets = columnOffsets();
    if (offsets == null) {
      return null;
    }
    List<Spot> spots = new ArrayList<>();
    for (int row = 0; row < board.rows(); row++) {
      Spot start = null;
      for (int col = 0; col < board.cols(); col++) {
        Spot seen = known[row * board.cols() + col];
        if (seen != null && start != null && !seen.equals(start.moved(0, offsets[col]))) {
          return null;
        }
        start = seen == null ? start : seen.moved(0, -offsets[col]);
      }
      if (start == null || start.field() < 0) {
        return null;
      }
      for (int offset : offsets) {
        spots.add(start.moved(0, offset));
      }
    }
    return isInOrder(spots) ? spots : null;
  }

  /** How far each column is from the first, by the rows where two neighbours were seen. */
  private int @Nullable [] columnOffsets() {
    int[] offsets = new int[board.cols()];
    for (int col = 1; col < board.cols(); col++) {
      int step = 0;
      for (int cell = col; cell < known.length; cell += board.cols()) {
        Spot left = known[cell - 1];
        Spot right = known[cell];
        step = left == null || right == null ? step : right.field() - left.field();
      }
      if (step <= 0) {
        return null;
      }
      offsets[col] = offsets[col - 1] + step;
    }
    return offsets;
  }

  private boolean isInOrder(List<Spot> spots) {
    boolean flat = spots.get(0).line() == spots.get(spots.size() - 1).line();
    for (int cell = board.cols(); cell < spots.size(); cell += board.cols()) {
      Spot before = spots.get(cell - 1);
      Spot start = spots.get(cell);
      if (start.compareTo(before) <= 0 || flat != (start.line() == before.line())) {
        return false;
      }
    }
    return true;
  }
}
