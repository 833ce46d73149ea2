package dev.tactic.players.conventions;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.players.MoveFailure;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Solution;
import dev.tactic.prolog.Term;
import org.jspecify.annotations.Nullable;

/** Reads the move out of the solutions of an entry predicate, and refuses an illegal one. */
public record MoveReader(Board board, Indicator entry) {
  /** The cell that a solution names, which must not be among those taken. */
  public int cell(Solution solution, long taken) {
    Term whole = solution.bindings().get(Protocol.CELL.name());
    int cell = whole != null ? numbered(whole) : at(row(solution), col(solution));
    if (cell > 0 && (taken & Cells.bit(cell)) == 0) {
      return cell;
    }
    String answer =
        whole != null
            ? (cell > 0 ? "cell " : "") + describe(whole)
            : "row " + describe(row(solution)) + ", column " + describe(col(solution));
    String fault = cell > 0 ? "is taken" : "is no cell of the board";
    throw new MoveFailure(
        MoveFailure.Kind.ILLEGAL_MOVE,
        entry + " chose " + answer + ", which " + fault,
        source(solution));
  }

  /** The cell with this number, or 0 if there is none. */
  private int numbered(Term term) {
    return term instanceof Term.Int number && board.contains(number.value())
        ? (int) number.value()
        : 0;
  }

  /** The cell in this row and column, or 0 if there is none. */
  public int at(Term row, Term col) {
    return row instanceof Term.Int down
            && col instanceof Term.Int across
            && board.contains(down.value(), across.value())
        ? board.cell((int) down.value(), (int) across.value())
        : 0;
  }

  /** The plan or clause that a solution came from. */
  public static @Nullable Location source(Solution solution) {
    Rule clause = solution.watchedRule();
    return clause == null ? null : clause.location();
  }

  private static Term row(Solution solution) {
    return solution.get(Protocol.ROW.name());
  }

  private static Term col(Solution solution) {
    return solution.get(Protocol.COL.name());
  }

  private static String describe(Term answer) {
    return answer instanceof Term.Variable ? "_ (unbound)" : ClauseTerms.show(answer);
  }
}
