package dev.tactic.game;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A board's shape and the length of a winning line. Rows, columns and cells count from 1 at the top
 * left, cells row by row; {@link Cells} draws the bit layout of the masks.
 */
public final class Board {
  public static final int SHORTEST_SIDE = 3;
  public static final int LONGEST_SIDE = 8;

  /** Up to this many lines, a pass over them finds completions faster than shifting does. */
  private static final int FEW_LINES = 32;

  /** Row and column steps: across, down, down-right, down-left. */
  private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

  private final int rows;
  private final int cols;
  private final int line;
  private final List<Line> lines;
  private final long[] masks;

  /**
   * For each direction: the distance in bits between neighbours, and the cells that start a line.
   */
  private final int[] steps = new int[DIRECTIONS.length];

  private final long[] starts = new long[DIRECTIONS.length];

  private Board(int rows, int cols, int line) {
    this.rows = rows;
    this.cols = cols;
    this.line = line;
    List<Line> found = new ArrayList<>();
    for (int direction = 0; direction < DIRECTIONS.length; direction++) {
      int down = DIRECTIONS[direction][0];
      int across = DIRECTIONS[direction][1];
      steps[direction] = down * cols + across;
      for (int cell = 1; cell <= cells(); cell++) {
        if (contains(row(cell) + down * (line - 1), col(cell) + across * (line - 1))) {
          starts[direction] |= Cells.bit(cell);
          long mask = 0;
          for (int index = 0; index < line; index++) {
            mask |= Cells.bit(cell + index * steps[direction]);
          }
          found.add(new Line(mask));
        }
      }
    }
    lines = List.copyOf(found);
    masks = new long[lines.size()];
    for (int index = 0; index < masks.length; index++) {
      masks[index] = lines.get(index).mask();
    }
  }

  /** A square board with the default line. */
  public static Board square(int side) {
    return of(side, side);
  }

  /** A board whose line is the shorter side minus one, at least 3 and at most 5. */
  public static Board of(int rows, int cols) {
    return of(rows, cols, Math.max(3, Math.min(5, Math.min(rows, cols) - 1)));
  }

  /**
   * A board on which {@code line} marks in a row win.
   *
   * @throws Refusal for a side outside 3 to 8, or a line below 3 or beyond the longer side
   */
  public static Board of(int rows, int cols, int line) {
    if (Math.min(rows, cols) < SHORTEST_SIDE || Math.max(rows, cols) > LONGEST_SIDE) {
      throw new Refusal("a board has 3 to 8 rows and columns, not " + rows + "x" + cols);
    }
    int longest = Math.max(rows, cols);
    if (line < 3 || line > longest) {
      String range = longest == 3 ? "3" : "3 to " + longest;
      throw new Refusal(
          "a line on a " + rows + "x" + cols + " board has " + range + " marks, not " + line);
    }
    return new Board(rows, cols, line);
  }

  public Board withLine(int length) {
    return of(rows, cols, length);
  }

  public int rows() {
    return rows;
  }

  public int cols() {
    return cols;
  }

  /** How many marks in a row win. */
  public int line() {
    return line;
  }

  /** How many cells there are. */
  public int cells() {
    return rows * cols;
  }

  /** The mask of every cell. */
  public long all() {
    return -1L >>> (Long.SIZE - cells());
  }

  public int cell(int row, int col) {
    return (row - 1) * cols + col;
  }

  public int row(int cell) {
    return (cell - 1) / cols + 1;
  }

  public int col(int cell) {
    return (cell - 1) % cols + 1;
  }

  public boolean contains(long row, long col) {
    return row >= 1 && row <= rows && col >= 1 && col <= cols;
  }

  public boolean contains(long cell) {
    return cell >= 1 && cell <= cells();
  }

  /** Every line: across, down, down-right, down-left, each group by its first cell. */
  public List<Line> lines() {
    return lines;
  }

  /** The masks of {@link #lines}, in a new array. */
  public long[] lineMasks() {
    return masks.clone();
  }

  /** Whether these marks fill a line. It takes a few shifts, however many lines there are. */
  public boolean hasLine(long marks) {
    for (int direction = 0; direction < steps.length; direction++) {
      long filled = starts[direction] & marks;
      for (int index = 1; index < line; index++) {
        filled &= marks >>> (index * steps[direction]);
      }
      if (filled != 0) {
        return true;
      }
    }
    return false;
  }

  /** The cells that neither side has marked. */
  public long free(long one, long other) {
    return all() & ~(one | other);
  }

  /**
   * Whether a game with these marks has ended: a line wins, and a full board without one is a draw.
   * This method and the next two are the rules of the game. Everything else asks them.
   */
  public boolean isOver(long one, long other) {
    return free(one, other) == 0 || hasLine(one) || hasLine(other);
  }

  /** The cells with which the mover wins a game that is not over. */
  public long winningMoves(long mover, long other) {
    return completions(mover) & ~other;
  }

  /** The cell with which the mover draws a game that is not over: the last, unless that wins. */
  public long drawingMove(long mover, long other) {
    long free = free(mover, other);
    return (free & (free - 1)) == 0 ? free & ~completions(mover) : 0;
  }

  /** The cells that would complete a line of these marks, whether they are free or not. */
  public long completions(long marks) {
    return masks.length <= FEW_LINES ? completionsByLine(marks) : completionsByShifts(marks);
  }

  private long completionsByLine(long marks) {
    long cells = 0;
    for (long mask : masks) {
      long gaps = mask & ~marks;
      long others = gaps & (gaps - 1);
      // The shift spreads "there is another gap" over all bits, with no branch to mispredict.
      cells |= gaps & ~((others | -others) >> 63);
    }
    return cells;
  }

  private long completionsByShifts(long marks) {
    long cells = 0;
    for (int direction = 0; direction < steps.length; direction++) {
      int step = steps[direction];
      long noGap = starts[direction];
      long oneGap = 0;
      for (int index = 0; index < line; index++) {
        long held = marks >>> (index * step);
        oneGap = (oneGap & held) | (noGap & ~held);
        noGap &= held;
      }
      for (int index = 0; oneGap != 0 && index < line; index++) {
        cells |= oneGap << (index * step);
      }
    }
    return cells & ~marks;
  }

  /** The eight symmetries of a square board, or the four of another; the identity first. */
  public List<Symmetry> symmetries() {
    List<Symmetry> found = new ArrayList<>();
    for (int kind = 0; kind < (rows == cols ? 8 : 4); kind++) {
      found.add(new Symmetry(rows, cols, (kind & 4) != 0, (kind & 2) != 0, (kind & 1) != 0));
    }
    return List.copyOf(found);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Board board
        && rows == board.rows
        && cols == board.cols
        && line == board.line;
  }

  @Override
  public int hashCode() {
    return (rows * 16 + cols) * 16 + line;
  }

  /** As in {@code 4x6, line 5}. */
  @Override
  public String toString() {
    return rows + "x" + cols + ", line " + line;
  }
}
