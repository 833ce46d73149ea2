package dev.tactic.players.discovery;

import dev.tactic.prolog.Term;
import java.util.List;

/**
 * How a program names a cell: by one number, by row and column, or by a name from a list.
 *
 * @param base the first number, 0 or 1
 * @param names the cells' names, row by row; none where they are counted
 */
record Places(boolean byRowAndColumn, int base, List<Term> names) {
  static final Places CELLS = counted(false, 1);

  static Places counted(boolean byRowAndColumn, int base) {
    return new Places(byRowAndColumn, base, List.of());
  }

  /** Goals that name cell {@code N} in {@code P}, or in {@code R} and {@code C}. */
  String naming() {
    if (!names.isEmpty()) {
      return "nth1(N, " + Goals.text(Term.list(names)) + ", P)";
    } else if (!byRowAndColumn) {
      return base == 1 ? "P = N" : "P is N - 1";
    }
    return base == 1
        ? "cell_number(Cells, R, C, N)"
        : "cell_number(Cells, R1, C1, N), R is R1 - 1, C is C1 - 1";
  }

  /** Goals that find {@code Cell} from {@code Place}, or from {@code Row} and {@code Col}. */
  List<String> reading() {
    if (!names.isEmpty()) {
      return List.of("ground(Place)", "nth1(Cell, " + Goals.text(Term.list(names)) + ", Place)");
    } else if (!byRowAndColumn) {
      return List.of(base == 1 ? "Cell = Place" : "Cell is Place + 1");
    }
    return base == 1
        ? List.of("ground(Row-Col)", "cell_number(Cells, Row, Col, Cell)")
        : List.of("Down is Row + 1", "Across is Col + 1", "cell_number(Cells, Down, Across, Cell)");
  }

  String describe() {
    if (!names.isEmpty()) {
      return "a cell out of " + Goals.text(Term.list(names));
    }
    return (byRowAndColumn ? "a row and a column" : "a cell's number") + " from " + base;
  }
}
