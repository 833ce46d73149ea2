package dev.tactic.players.conventions;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.Convention;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Term;
import java.util.List;

/** How one convention shows a program the position. A protocol never changes: threads share it. */
public sealed interface Protocol permits ListProtocol, PlansProtocol, RowsProtocol, FactsProtocol {
  Term.Variable CELL = Term.variable("Cell");
  Term.Variable ROW = Term.variable("Row");
  Term.Variable COL = Term.variable("Col");
  Term.Variable WHY = Term.variable("Why");

  static Protocol of(Convention convention, Engine loaded, Board board, Mark mark) {
    return switch (convention) {
      case LIST -> ListProtocol.of(loaded, board, mark);
      case PLANS -> new PlansProtocol(loaded, board, mark);
      case ROWS -> RowsProtocol.of(loaded, board, mark);
      case FACTS -> new FactsProtocol();
    };
  }

  /** How many of the entry's last arguments give the move: a cell, or a row and a column. */
  static int moveArguments(Convention convention) {
    return switch (convention) {
      case LIST, FACTS -> 1;
      case PLANS, ROWS -> 2;
    };
  }

  /** Whether the board is an argument of the entry, and not a set of facts. */
  static boolean passesBoard(Convention convention) {
    return switch (convention) {
      case LIST, ROWS -> true;
      case PLANS, FACTS -> false;
    };
  }

  Convention convention();

  /** What a cell can hold, where the convention has symbols for that. */
  default List<Term> marks() {
    return switch (convention()) {
      case ROWS -> List.of(Term.integer(1), Term.integer(0), Term.atom("-"));
      case LIST, PLANS -> List.of(Term.atom("x"), Term.atom("o"), Term.atom("e"));
      case FACTS -> List.of();
    };
  }

  /** The predicate that is asked for the move. */
  default Indicator entry() {
    return convention().entry();
  }

  /**
   * Supplies the facts about a position, and returns the goal that asks for the move. It answers in
   * {@link #CELL}, or in {@link #ROW} and {@link #COL}.
   */
  Term pose(Engine engine, long mine, long theirs);
}
