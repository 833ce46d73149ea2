package dev.tactic.players.spelling;

import dev.tactic.game.Board;
import dev.tactic.players.model.Quote;
import dev.tactic.prolog.Term;
import java.util.List;

/**
 * How a program names a cell: by one number, by row and column, or by a name from a list.
 *
 * @param base the first number, 0 or 1
 * @param names the cells' names, row by row; none where they are counted
 */
public record Places(boolean byRowAndColumn, int base, List<Term> names) {
  public static final Places CELLS = counted(false, 1);

  public static Places counted(boolean byRowAndColumn, int base) {
    return new Places(byRowAndColumn, base, List.of());
  }

  /** Goals that name cell {@code N} in {@code P}, or in {@code R} and {@code C}. */
  public String naming() {
    if (!names.isEmpty()) {
      return "nth1(N, " + Quote.argument(Term.list(names)) + ", P)";
    } else if (!byRowAndColumn) {
      return base == 1 ? "P = N" : "P is N - 1";
    }
    return base == 1
        ? "cell_number(Cells, R, C, N)"
        : "cell_number(Cells, R1, C1, N), R is R1 - 1, C is C1 - 1";
  }

  /** Goals that find {@code Cell} from {@code Place}, or from {@code Row} and {@code Col}. */
  public List<String> reading() {
    if (!names.isEmpty()) {
      return List.of(
          "ground(Place)", "nth1(Cell, " + Quote.argument(Term.list(names)) + ", Place)");
    } else if (!byRowAndColumn) {
      return List.of(base == 1 ? "Cell = Place" : "Cell is Place + 1");
    }
    return base == 1
        ? List.of("ground(Row-Col)", "cell_number(Cells, Row, Col, Cell)")
        : List.of("Down is Row + 1", "Across is Col + 1", "cell_number(Cells, Down, Across, Cell)");
  }

  /** What those goals find for a place, or for a row and a column; 0 for no cell. */
  public int cell(Board board, List<Term> named) {
    if (!names.isEmpty()) {
      return names.indexOf(named.get(0)) + 1;
    }
    List<Term> fromOne =
        named.stream()
            .map(
                part ->
                    part instanceof Term.Int number
                        ? Term.integer(number.value() + 1 - base)
                        : part)
            .toList();
    return byRowAndColumn
        ? at(board, fromOne.get(0), fromOne.get(1))
        : numbered(board, fromOne.get(0));
  }

  public String describe() {
    if (!names.isEmpty()) {
      return "a cell out of " + Quote.argument(Term.list(names));
    }
    return (byRowAndColumn ? "a row and a column" : "a cell's number") + " from " + base;
  }

  /** The cell with this number from 1, or 0 if there is none. */
  public static int numbered(Board board, Term number) {
    return number instanceof Term.Int cell && board.contains(cell.value()) ? (int) cell.value() : 0;
  }

  /** The cell in this row and column from 1, or 0 if there is none. */
  public static int at(Board board, Term row, Term col) {
    return row instanceof Term.Int down
            && col instanceof Term.Int across
            && board.contains(down.value(), across.value())
        ? board.cell((int) down.value(), (int) across.value())
        : 0;
  }
}
