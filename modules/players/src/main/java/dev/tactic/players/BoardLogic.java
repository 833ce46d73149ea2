package dev.tactic.players;

import static dev.tactic.agent.Logic.ANY;
import static dev.tactic.agent.Logic.and;
import static dev.tactic.agent.Logic.atom;
import static dev.tactic.agent.Logic.equal;
import static dev.tactic.agent.Logic.list;
import static dev.tactic.agent.Logic.number;
import static dev.tactic.agent.Logic.term;
import static dev.tactic.agent.Logic.variable;

import dev.tactic.prolog.Term;

/** The words in which a {@link Strategy} speaks of a board. Import it statically. */
public final class BoardLogic {
  /** The row that a plan plays. Its guard must bind it. */
  public static final Term.Variable ROW = variable("Row");

  /** The column that a plan plays. Its guard must bind it. */
  public static final Term.Variable COL = variable("Col");

  /** In a plan's guard, the agent's own mark. */
  public static final Term.Variable ME = variable("Me");

  /** In a plan's guard, the opponent's mark. */
  public static final Term.Variable THEM = variable("Them");

  /** The mark of an empty cell. */
  public static final Term EMPTY = atom("e");

  private BoardLogic() {}

  /** The belief {@code cell(Row, Col, Mark)}. */
  public static Term cell(Term row, Term col, Term mark) {
    return term("cell", row, col, mark);
  }

  public static Term cell(int row, int col, Term mark) {
    return cell(number(row), number(col), mark);
  }

  /**
   * The belief {@code playable(Row, Col)}: the cell is empty, and with gravity a mark falls to it.
   */
  public static Term playable(Term row, Term col) {
    return term("playable", row, col);
  }

  /** The plan plays this cell, if it is empty. Rows and columns count from 1. */
  public static Term take(int row, int col) {
    return and(equal(ROW, number(row)), equal(COL, number(col)), cell(ROW, COL, EMPTY));
  }

  /**
   * The match's {@link Difficulty} has distracted the agent, and the plan's cell is the first empty
   * one. That is a random one, since a distracted agent perceives the cells in shuffled order.
   */
  public static Term distracted() {
    return and(term("distracted", ME), cell(ROW, COL, EMPTY));
  }

  /** The belief {@code aligned(Cells)}: a list of {@link #cell} terms is a line of the board. */
  public static Term aligned(Term cells) {
    return term("aligned", cells);
  }

  /** A line is all the owner's but for the plan's cell, which is empty and at this index from 0. */
  public static Term lineWithGap(int length, int gap, Term owner) {
    return aligned(list(length, at -> at == gap ? cell(ROW, COL, EMPTY) : cell(ANY, ANY, owner)));
  }
}
