package dev.tactic.game;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Reads sizes, positions and moves as people type them. What it refuses, it says why. */
public final class Notation {
  /** No number that means anything here has more digits, and this many fit an int. */
  private static final int MOST_DIGITS = 9;

  private Notation() {}

  /**
   * Reads {@code 4} or {@code 4x6}. The board has the default line.
   *
   * @throws Refusal for anything else
   */
  public static Board size(String text) {
    List<Integer> sides = numbers(text, "xX\u00d7");
    if (sides.isEmpty() || sides.size() > 2) {
      throw new Refusal("a size is one number, such as 4, or rows and columns, such as 4x6");
    }
    return Board.of(sides.get(0), sides.get(sides.size() - 1));
  }

  /**
   * Reads a position such as {@code x.o/.x./...}, on a board with the default line.
   *
   * @throws Refusal if it is malformed, impossible or finished
   */
  public static Position position(String text) {
    return open(GridParser.read(text));
  }

  /** Like {@link #position(String)}, where {@code line} marks in a row win. */
  public static Position position(String text, int line) {
    return position(text, board -> board.withLine(line));
  }

  /** Like {@link #position(String)}, on the board that a function makes of the position's shape. */
  public static Position position(String text, UnaryOperator<Board> rules) {
    Position read = GridParser.read(text);
    return open(new Position(rules.apply(read.board()), read.x(), read.o()));
  }

  /**
   * Reads a move as a cell ({@code 5}) or as a row and a column ({@code 2 2}, {@code 2,2}); with
   * gravity, as a column.
   *
   * @throws Refusal unless it names a legal move
   */
  public static int move(String text, Position position) {
    Board board = position.board();
    if (!board.gravity()) {
      int cell = cell(text, board);
      if (!position.isLegal(cell)) {
        throw new Refusal("cell " + cell + " is taken");
      }
      return cell;
    }
    List<Integer> numbers = numbers(text, "");
    if (numbers.size() != 1) {
      throw new Refusal("a move is a column, from 1 to " + board.cols());
    }
    int col = column(numbers.get(0), board);
    int cell = board.rules().cellFor(col, position.x() | position.o());
    if (cell == 0) {
      throw new Refusal("column " + col + " is full");
    }
    return cell;
  }

  /**
   * Like {@link #cell(String, Board)}, but with gravity the number of a column names the cell that
   * a mark would fall to.
   */
  public static int cell(String text, Position position) {
    int cell = cell(text, position.board());
    int fallen =
        text.strip().equals("" + cell)
            ? position.board().rules().cellFor(cell, position.x() | position.o())
            : 0;
    return fallen == 0 ? cell : fallen;
  }

  private static int column(int col, Board board) {
    if (!board.contains(1, col)) {
      throw new Refusal("there is no column " + col + ": columns are 1 to " + board.cols());
    }
    return col;
  }

  /** Reads a cell, or a row and a column. It need not be free. */
  public static int cell(String text, Board board) {
    List<Integer> numbers = numbers(text, ",");
    if (numbers.size() == 1) {
      int cell = numbers.get(0);
      if (!board.contains(cell)) {
        throw new Refusal("there is no cell " + cell + ": cells are 1 to " + board.cells());
      }
      return cell;
    }
    if (numbers.size() != 2) {
      throw new Refusal("a move is a cell, such as 5, or a row and a column, such as 2 2");
    }
    int row = numbers.get(0);
    int col = numbers.get(1);
    if (!board.contains(row, 1)) {
      throw new Refusal("there is no row " + row + ": rows are 1 to " + board.rows());
    }
    return board.cell(row, column(col, board));
  }

  private static Position open(Position position) {
    Board board = position.board();
    long floating = board.rules().floating(position.x() | position.o());
    if (floating != 0) {
      int cell = Cells.lowest(floating);
      throw new Refusal(
          "impossible position: the mark in row "
              + board.row(cell)
              + ", column "
              + board.col(cell)
              + " floats above an empty cell");
    }
    int crosses = Long.bitCount(position.x());
    int noughts = Long.bitCount(position.o());
    if (crosses != noughts && crosses != noughts + 1) {
      throw new Refusal(
          "impossible position: it has "
              + crosses
              + " x and "
              + noughts
              + " o, but x moves first and the sides take turns");
    }
    Mark next = position.toMove();
    if (board.rules().hasLine(position.x()) && board.rules().hasLine(position.o())) {
      throw new Refusal("impossible position: both sides have a line");
    }
    if (board.rules().hasLine(position.marks(next))) {
      throw new Refusal(
          "impossible position: " + next.opponent() + " has moved after " + next + " won");
    }
    if (board.rules().hasLine(position.marks(next.opponent()))) {
      throw new Refusal("the game is over: " + next.opponent() + " has won");
    }
    if (position.isOver()) {
      throw new Refusal("the game is over: the board is full");
    }
    return position;
  }

  /** The numbers in a text, with spaces or one separator between them; none if it has more. */
  private static List<Integer> numbers(String text, String separators) {
    List<Integer> numbers = new ArrayList<>();
    boolean numberIsDue = true;
    int at = 0;
    while (at < text.length()) {
      int start = at;
      while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
        at++;
      }
      if (at - start > MOST_DIGITS) {
        return List.of();
      } else if (at > start) {
        numbers.add(Integer.parseInt(text.substring(start, at)));
        numberIsDue = false;
      } else if (!numberIsDue && separators.indexOf(text.charAt(at)) >= 0) {
        numberIsDue = true;
        at++;
      } else if (Character.isWhitespace(text.charAt(at))) {
        at++;
      } else {
        return List.of();
      }
    }
    return numberIsDue ? List.of() : numbers;
  }
}
