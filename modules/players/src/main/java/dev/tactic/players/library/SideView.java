package dev.tactic.players.library;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Refusal;
import dev.tactic.plancompiler.chains.LineTable;
import dev.tactic.prolog.PrologException;
import dev.tactic.prolog.Term;
import java.util.List;

/**
 * The board as one side sees it, read from the library's {@code view(Rows, Cols, K, Own, Other)}.
 */
record SideView(LineTable lines, long own, long other) {
  static SideView read(Term term) {
    if (!(term instanceof Term.Compound view) || view.args().size() != 5) {
      throw noBoard(term);
    }
    List<Term> args = view.args();
    try {
      Board board = Board.of(small(args.get(0)), small(args.get(1)), small(args.get(2)));
      return new SideView(new LineTable(board), mask(board, args.get(3)), mask(board, args.get(4)));
    } catch (Refusal refusal) {
      throw noBoard(term);
    }
  }

  long free() {
    return lines.board.all() & ~(own | other);
  }

  Term row(int cell) {
    return Term.integer(lines.board.row(cell));
  }

  Term col(int cell) {
    return Term.integer(lines.board.col(cell));
  }

  private static long mask(Board board, Term cells) {
    long mask = 0;
    for (Term cell : cells instanceof Term.Items list ? list.items() : List.<Term>of()) {
      if (!(cell instanceof Term.Compound pair) || pair.args().size() != 2) {
        throw noBoard(cell);
      }
      int row = small(pair.args().get(0));
      int col = small(pair.args().get(1));
      if (!board.contains(row, col)) {
        throw noBoard(cell);
      }
      mask |= Cells.bit(board.cell(row, col));
    }
    return mask;
  }

  private static int small(Term term) {
    if (term instanceof Term.Int number && number.value() == (int) number.value()) {
      return (int) number.value();
    }
    throw noBoard(term);
  }

  private static PrologException noBoard(Term culprit) {
    Term error = Term.of("domain_error", Term.atom("board"), culprit);
    return new PrologException(
        Term.of("error", error, Term.variable("_")),
        "size/2, line_length/1 and cell/3 describe no board: " + culprit,
        null);
  }
}
