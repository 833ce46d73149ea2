package dev.tactic.views.text;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import java.util.ArrayList;
import java.util.List;

/**
 * A position as rows of text. Every marking shows without colour too.
 *
 * <pre>
 *    x  * [o]      [o] the move in question
 *    * (o) *       (o) a cell that mattered
 *    .  *  x        *  a cell to prefer
 * </pre>
 */
public final class BoardDrawing {
  private final Position position;
  private long suggested;
  private long relevant;
  private int move;
  private Style moveStyle = Style.STRONG;
  private boolean numbered;

  public BoardDrawing(Position position) {
    this.position = position;
  }

  public BoardDrawing suggest(List<Integer> cells) {
    suggested = Cells.mask(cells);
    return this;
  }

  public BoardDrawing point(List<Integer> cells) {
    relevant = Cells.mask(cells);
    return this;
  }

  public BoardDrawing move(int cell, Style style) {
    move = cell;
    moveStyle = style;
    return this;
  }

  /**
   * Shows each free cell's number, or with gravity each column's, for a person who is to choose
   * one.
   */
  public BoardDrawing numbered() {
    numbered = true;
    return this;
  }

  public List<StyledLine> rows() {
    Board board = position.board();
    List<StyledLine> rows = new ArrayList<>();
    for (int row = 1; row <= board.rows(); row++) {
      StyledLine line = new StyledLine();
      for (int col = 1; col <= board.cols(); col++) {
        addCell(line, board.cell(row, col));
      }
      rows.add(line);
    }
    if (numbered && board.gravity()) {
      StyledLine numbers = new StyledLine();
      for (int col = 1; col <= board.cols(); col++) {
        numbers.add(Style.FAINT, " " + col + " ");
      }
      rows.add(numbers);
    }
    return rows;
  }

  private void addCell(StyledLine line, int cell) {
    Mark mark = position.at(cell).orElse(null);
    boolean isSuggested = (suggested & Cells.bit(cell)) != 0;
    boolean showsNumber = numbered && !position.board().gravity();
    String text = ".";
    Style style = Style.FAINT;
    if (mark != null) {
      text = mark.toString();
      style = mark == Mark.X ? Style.CROSS : Style.NOUGHT;
    } else if (isSuggested) {
      text = "*";
      style = Style.GOOD;
    } else if (showsNumber) {
      text = Integer.toString(cell);
    }
    if (showsNumber && position.board().cells() > 9 && text.length() == 1) {
      line.add(" ");
    }
    if (cell == move) {
      line.add(moveStyle, "[" + text + "]");
    } else if ((relevant & Cells.bit(cell)) != 0) {
      line.add(Style.DOUBT, "(").add(style, text).add(Style.DOUBT, ")");
    } else {
      line.add(" ").add(style, text).add(" ");
    }
  }
}
