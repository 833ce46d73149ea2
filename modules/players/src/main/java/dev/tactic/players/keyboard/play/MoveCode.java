package dev.tactic.players.keyboard.play;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.players.keyboard.screen.DrawnBoard;
import dev.tactic.players.keyboard.terminal.LoopWatch;
import dev.tactic.players.spelling.Places;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One way in which a goal of a game's loop may hold the program's move.
 *
 * @param site as in {@link LoopWatch.Note}
 * @param first the place of the board, of the cell's number (with gravity, its column's) or of its
 *     row, among the goal's leaves
 * @param second the place of the column
 * @param base the number of the first cell, row and column
 */
record MoveCode(String site, Form form, int first, int second, int base) {
  enum Form {
    BOARD,
    NUMBER,
    ROW_AND_COLUMN
  }

  /** Every way in which a goal could be read as this move. */
  static List<MoveCode> all(LoopWatch.Note note, Board board, DrawnBoard asked, int cell) {
    List<MoveCode> codes = new ArrayList<>();
    List<Term> leaves = LoopWatch.leaves(note.goal());
    for (int at = 0; at < leaves.size(); at++) {
      codes.add(new MoveCode(note.site(), Form.BOARD, at, at, 0));
      for (int base = 0; base <= 1; base++) {
        codes.add(new MoveCode(note.site(), Form.NUMBER, at, at, base));
        codes.add(new MoveCode(note.site(), Form.ROW_AND_COLUMN, at, at + 1, base));
        codes.add(new MoveCode(note.site(), Form.ROW_AND_COLUMN, at + 1, at, base));
      }
    }
    codes.removeIf(code -> code.cell(leaves, board, asked) != cell);
    return codes;
  }

  /** The first legal move that the notes of one turn hold in this way, or 0. */
  int move(List<LoopWatch.Note> notes, Board board, DrawnBoard asked) {
    long legal = board.rules().moves(asked.program(), asked.person());
    return notes.stream()
        .filter(note -> note.site().equals(site))
        .mapToInt(note -> cell(LoopWatch.leaves(note.goal()), board, asked))
        .filter(cell -> cell != 0 && (legal & Cells.bit(cell)) != 0)
        .findFirst()
        .orElse(0);
  }

  private int cell(List<Term> leaves, Board board, DrawnBoard asked) {
    if (form == Form.BOARD) {
      return first + board.cells() > leaves.size()
          ? 0
          : addedTo(asked, leaves.subList(first, first + board.cells()));
    } else if (Math.max(first, second) < leaves.size()
        && leaves.get(first) instanceof Term.Int one
        && leaves.get(second) instanceof Term.Int other) {
      Term row = Term.integer(one.value() + 1 - base);
      if (form == Form.NUMBER && board.gravity()) {
        return board.rules().cellFor(Places.numbered(board, row), asked.taken());
      }
      return form == Form.NUMBER
          ? Places.numbered(board, row)
          : Places.at(board, row, Term.integer(other.value() + 1 - base));
    }
    return 0;
  }

  /**
   * The cell in which these symbols show one more mark of the program's than the board has, or 0.
   */
  private static int addedTo(DrawnBoard asked, List<Term> symbols) {
    if (asked.person() == 0
        || holding(symbols.get(Cells.lowest(asked.person()) - 1), symbols) != asked.person()) {
      return 0;
    }
    for (Term symbol : symbols) {
      long marks = holding(symbol, symbols);
      long added = marks & ~asked.program();
      if (symbol.isConstant()
          && (marks & asked.taken()) == asked.program()
          && Long.bitCount(added) == 1) {
        return Cells.lowest(added);
      }
    }
    return 0;
  }

  static long holding(Term symbol, List<Term> symbols) {
    long cells = 0;
    for (int at = 0; at < symbols.size(); at++) {
      cells |= symbols.get(at).equals(symbol) ? Cells.bit(at + 1) : 0;
    }
    return cells;
  }

  /**
   * A call with this move for its answer, made after the pattern of one that the program answered.
   * Null if the call does not leave the move open.
   *
   * @param played the cell that the pattern holds
   */
  @Nullable Term answer(
      Term call, Term pattern, int played, Board board, DrawnBoard asked, int cell) {
    List<Term> leaves = new ArrayList<>(LoopWatch.leaves(pattern));
    if (form == Form.BOARD) {
      Term own = leaves.get(first + played - 1);
      List<Term> given = LoopWatch.leaves(call);
      int at = 0;
      while (at + board.cells() <= given.size()
          && holding(
                  given.get(at + Cells.lowest(asked.person()) - 1),
                  given.subList(at, at + board.cells()))
              != asked.person()) {
        at++;
      }
      if (at + board.cells() > given.size()) {
        return null;
      }
      Collections.copy(
          leaves.subList(first, first + board.cells()), given.subList(at, at + board.cells()));
      leaves.set(first + cell - 1, own);
    } else {
      leaves.set(second, Term.integer(board.col(cell) - 1L + base));
      leaves.set(
          first,
          Term.integer((form == Form.NUMBER ? board.choice(cell) : board.row(cell)) - 1L + base));
    }
    List<Term> args = new ArrayList<>(withLeaves(pattern, leaves.iterator()).args());
    for (int index = 0; index < args.size(); index++) {
      Term given = call.args().get(index);
      // A board with unbound cells is given, and no answer.
      boolean open = !given.variables().isEmpty() && LoopWatch.leaves(given).size() < board.cells();
      args.set(index, open ? args.get(index) : given);
    }
    return args.equals(call.args()) ? null : call.withParts(args);
  }

  private static Term withLeaves(Term term, Iterator<Term> leaves) {
    return term.parts().isEmpty()
        ? leaves.next()
        : term.withParts(term.parts().stream().map(part -> withLeaves(part, leaves)).toList());
  }
}
