package dev.tactic.game;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A board's shape and the length of a winning line. Rows, columns and cells count from 1 at the top
 * left, cells row by row; {@link Cells} draws the bit layout of the masks.
 */
public final class Board {
  public static final int SHORTEST_SIDE = 3;
  public static final int LONGEST_SIDE = 8;

  private final int rows;
  private final int cols;
  private final int line;
  private final boolean gravity;
  private final Rules rules;

  private Board(int rows, int cols, int line, boolean gravity) {
    this.gravity = gravity;
    this.rows = rows;
    this.cols = cols;
    this.line = line;
    rules = new Rules(this);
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
    return new Board(rows, cols, line, false);
  }

  /** Six rows, seven columns, four in a row, and gravity. */
  public static Board connectFour() {
    return of(6, 7).withGravity();
  }

  public Board withLine(int length) {
    return new Board(rows, cols, of(rows, cols, length).line, gravity);
  }

  /**
   * The same shape, where a mark falls to the lowest free cell of its column. Its line is four,
   * where that fits.
   */
  public Board withGravity() {
    return new Board(rows, cols, Math.min(4, Math.max(rows, cols)), true);
  }

  public boolean gravity() {
    return gravity;
  }

  /** How many different moves a person can name: the columns with gravity, and else the cells. */
  public int choices() {
    return gravity ? cols : cells();
  }

  /** The number by which a person names the move to a cell, from 1 to {@link #choices}. */
  public int choice(int cell) {
    return gravity ? col(cell) : cell;
  }

  /** What those numbers count: "column" or "cell". */
  public String choiceWord() {
    return gravity ? "column" : "cell";
  }

  /** The move to a cell, as in "cell 5" or "column 4". */
  public String moveName(int cell) {
    return choiceWord() + " " + choice(cell);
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

  /** The rules of the game on this board. */
  public Rules rules() {
    return rules;
  }

  /** Every line: across, down, down-right, down-left, each group by its first cell. */
  public List<Line> lines() {
    return rules.lines();
  }

  /** A line by the columns that it is in, as in "the rising diagonal in columns 2 to 5". */
  public String lineName(Line named) {
    int first = named.cells().get(0);
    int left = Math.min(col(first), col(named.cells().get(line - 1)));
    if (named.step() == cols) {
      return "the upright line in column " + left;
    }
    String kind =
        named.step() == 1
            ? "level line"
            : named.step() < cols ? "rising diagonal" : "falling diagonal";
    return "the " + kind + " in columns " + left + " to " + (left + line - 1);
  }

  /** The masks of {@link #lines}, in a new array. */
  public long[] lineMasks() {
    return rules.lineMasks();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Board board
        && rows == board.rows
        && cols == board.cols
        && line == board.line
        && gravity == board.gravity;
  }

  @Override
  public int hashCode() {
    return (rows * 16 + cols) * 16 + line + (gravity ? 4096 : 0);
  }

  /** As in {@code 4x6, line 5}. */
  @Override
  public String toString() {
    return rows + "x" + cols + ", line " + line + (gravity ? ", with gravity" : "");
  }
}
