package dev.tactic.players.conventions;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Mark;
import dev.tactic.players.Convention;
import dev.tactic.prolog.Definition;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;

/**
 * Asks {@code move(Board, Piece, Row, Col)}, with rows of 1, 0 and -.
 *
 * @param piece the seat's own, 1 or 0
 * @param keepsBoard whether {@code board/1} is ours to keep up to date
 */
public record RowsProtocol(Board board, int piece, boolean keepsBoard) implements Protocol {
  private static final Indicator BOARD = new Indicator("board", 1);

  /**
   * The starter code holds the current board in a dynamic {@code board/1}, and a game must show up
   * there. A static one, or one that holds anything but a board, is the program's own.
   */
  static RowsProtocol of(Engine loaded, Board board, Mark mark) {
    Definition definition = loaded.definition(BOARD);
    boolean current = definition.dynamic() || definition.origin() != Definition.Origin.PROGRAM;
    for (Rule rule : definition.rules()) {
      current &=
          ClauseTerms.isFact(rule)
              && ClauseTerms.arguments(rule.head()).get(0) instanceof Term.Items rows
              && rows.items().get(0) instanceof Term.Items;
    }
    return new RowsProtocol(board, mark == Mark.X ? 1 : 0, current);
  }

  public RowsProtocol swapped() {
    return new RowsProtocol(board, 1 - piece, keepsBoard);
  }

  @Override
  public Convention convention() {
    return Convention.ROWS;
  }

  @Override
  public Term pose(Engine engine, long mine, long theirs) {
    Term own = Term.integer(piece);
    Term other = Term.integer(1 - piece);
    Term empty = Term.atom("-");
    List<Term> rows = new ArrayList<>();
    for (int row = 1; row <= board.rows(); row++) {
      List<Term> cells = new ArrayList<>();
      for (int col = 1; col <= board.cols(); col++) {
        long bit = Cells.bit(board.cell(row, col));
        cells.add((mine & bit) != 0 ? own : (theirs & bit) != 0 ? other : empty);
      }
      rows.add(Term.list(cells));
    }
    Term shown = Term.list(rows);
    if (keepsBoard) {
      engine.supply(BOARD, List.of(Term.of("board", shown)));
    }
    return Term.of("move", shown, own, ROW, COL);
  }
}
