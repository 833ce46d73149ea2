package dev.tactic.players.explain;

import dev.tactic.game.Board;
import dev.tactic.game.Line;
import dev.tactic.game.Mark;
import dev.tactic.game.text.Numbers;
import dev.tactic.players.seats.Call;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;

/**
 * The words in which a program's author thinks of cells and marks.
 *
 * @param byRowAndCol whether the program names a cell by its row and column, and not by one number
 * @param pieceOfX the piece, 1 or 0, that stands for x on the program's board; -1 if it has none
 */
public record Vocabulary(Board board, boolean byRowAndCol, int pieceOfX) {
  /** Tactic's own words: numbered cells, x and o. */
  public static Vocabulary plain(Board board) {
    return new Vocabulary(board, false, -1);
  }

  public static Vocabulary of(Call call) {
    int pieceOfX = call.marks().get(0) instanceof Term.Int piece ? (int) piece.value() : -1;
    return new Vocabulary(call.board(), call.byRowAndCol(), pieceOfX);
  }

  /** As in {@code 7} or {@code row 3, column 1}, to follow a word such as "plays" or "at". */
  public String place(int cell) {
    return board.gravity()
        ? board.moveName(cell)
        : byRowAndCol ? "row " + board.row(cell) + ", column " + board.col(cell) : "" + cell;
  }

  /** As in {@code cell 7} or {@code row 3, column 1}. */
  public String cell(int cell) {
    return (byRowAndCol || board.gravity() ? "" : "cell ") + place(cell);
  }

  /** As in {@code Cell 2, 4 or 6} or {@code Row and column (1,2) or (2,1)}, to open a sentence. */
  public String anyOf(List<Integer> cells) {
    if (board.gravity()) {
      return "Column " + Numbers.listed(cells.stream().map(board::col).sorted().toList(), "or");
    } else if (!byRowAndCol) {
      return "Cell " + Numbers.listed(cells, "or");
    }
    if (cells.size() == 1) {
      return "R" + place(cells.get(0)).substring(1);
    }
    List<String> pairs = new ArrayList<>();
    for (int cell : cells) {
      pairs.add("(" + board.row(cell) + "," + board.col(cell) + ")");
    }
    return "Row and column " + Numbers.listed(pairs, "or");
  }

  /** As in {@code x} or {@code x (piece 1)}. */
  public String side(Mark mark) {
    return pieceOfX < 0
        ? mark.toString()
        : mark + " (piece " + (mark == Mark.X ? pieceOfX : 1 - pieceOfX) + ")";
  }

  /** As in {@code column 1} or {@code the diagonal from 3 to 7}. */
  public String line(Line line) {
    if (board.gravity()) {
      return board.lineName(line);
    }
    int first = line.cells().get(0);
    int last = line.cells().get(board.line() - 1);
    if (board.row(first) == board.row(last)) {
      return "row " + board.row(first) + part("columns", board.col(first), board.cols());
    }
    if (board.col(first) == board.col(last)) {
      return "column " + board.col(first) + part("rows", board.row(first), board.rows());
    }
    if (board.line() == board.rows() && board.line() == board.cols()) {
      return "the diagonal from the top " + (first == 1 ? "left" : "right");
    }
    return "the diagonal from " + cell(first) + " to " + cell(last);
  }

  /** Which part of a row or column a line takes up, unless it is the whole. */
  private String part(String units, int start, int length) {
    int end = start + board.line() - 1;
    return board.line() == length ? "" : " (" + units + " " + start + " to " + end + ")";
  }
}
