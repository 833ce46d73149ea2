package dev.tactic.players.conventions;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Mark;
import dev.tactic.players.Convention;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;

/** Asks {@code choose(Cells, Me, Cell)}, with a flat list of x, o and e. */
record ListProtocol(Board board, Mark mark) implements Protocol {
  @Override
  public Convention convention() {
    return Convention.LIST;
  }

  @Override
  public Term pose(Engine engine, long mine, long theirs) {
    Term me = Term.atom(mark.toString());
    Term opponent = Term.atom(mark.opponent().toString());
    Term empty = Term.atom("e");
    List<Term> cells = new ArrayList<>(board.cells());
    for (int cell = 1; cell <= board.cells(); cell++) {
      long bit = Cells.bit(cell);
      cells.add((mine & bit) != 0 ? me : (theirs & bit) != 0 ? opponent : empty);
    }
    return Term.of("choose", Term.list(cells), me, CELL);
  }
}
