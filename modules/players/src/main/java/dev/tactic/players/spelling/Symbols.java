package dev.tactic.players.spelling;

import dev.tactic.game.Mark;
import dev.tactic.players.model.Quote;
import dev.tactic.prolog.Term;
import java.util.List;

/**
 * What a program writes in a cell, as one seat sees it.
 *
 * @param empty a constant, {@link #UNBOUND}, or one of the two numberings
 */
public record Symbols(Term mine, Term theirs, Term empty) {
  public static final Term UNBOUND = Term.variable("_");

  /** An empty cell holds its own number. */
  public static final Term NUMBER_FROM_ONE = Term.variable("One");

  public static final Term NUMBER_FROM_ZERO = Term.variable("Zero");

  /** For a board that lists only the marks: no program sees it. */
  public static final Term LEFT_OUT = Term.atom("$empty");

  public Symbols swapped() {
    return new Symbols(theirs, mine, empty);
  }

  public boolean has(Term constant) {
    return constant.equals(mine) || constant.equals(theirs) || constant.equals(empty);
  }

  public boolean isNumbered() {
    return empty.equals(NUMBER_FROM_ONE) || empty.equals(NUMBER_FROM_ZERO);
  }

  /** The empty cell as {@code board_sides/4} is told it. */
  public String emptyText() {
    return isNumbered() || empty.equals(LEFT_OUT) ? "e" : Quote.argument(empty);
  }

  /** What stands for x, for o and for an empty cell, where these are the symbols of that seat. */
  public List<Term> inOrderFor(Mark seat) {
    return seat == Mark.X ? List.of(mine, theirs, empty) : List.of(theirs, mine, empty);
  }
}
