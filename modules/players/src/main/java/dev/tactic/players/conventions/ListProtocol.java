package dev.tactic.players.conventions;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Mark;
import dev.tactic.players.Convention;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;

/** Asks {@code choose(Cells, Me, Cell)}, with a flat list of x, o and e. */
record ListProtocol(Board board, Mark mark, Indicator entry) implements Protocol {
  /** An adapter's entry, for a program that has a {@code choose/3} of its own. */
  private static final Indicator ADAPTER_ENTRY = new Indicator("adapter_choose", 3);

  static ListProtocol of(Engine loaded, Board board, Mark mark) {
    boolean adapted = !loaded.definition(ADAPTER_ENTRY).rules().isEmpty();
    return new ListProtocol(board, mark, adapted ? ADAPTER_ENTRY : Convention.LIST.entry());
  }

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
    return Term.of(entry.name(), Term.list(cells), me, CELL);
  }
}
