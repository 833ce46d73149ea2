package dev.tactic.players.discovery;

import dev.tactic.prolog.Term;

/**
 * What a program writes in a cell, as one seat sees it.
 *
 * @param empty a constant, {@link #UNBOUND}, or one of the two numberings
 */
record Symbols(Term mine, Term theirs, Term empty) {
  static final Term UNBOUND = Term.variable("_");

  /** An empty cell holds its own number. */
  static final Term NUMBER_FROM_ONE = Term.variable("One");

  static final Term NUMBER_FROM_ZERO = Term.variable("Zero");

  /** For a board that lists only the marks: no program sees it. */
  static final Term LEFT_OUT = Term.atom("$empty");

  Symbols swapped() {
    return new Symbols(theirs, mine, empty);
  }

  boolean has(Term constant) {
    return constant.equals(mine) || constant.equals(theirs) || constant.equals(empty);
  }

  boolean isNumbered() {
    return empty.equals(NUMBER_FROM_ONE) || empty.equals(NUMBER_FROM_ZERO);
  }

  /** The empty cell as {@code board_sides/4} is told it. */
  String emptyText() {
    return isNumbered() || empty.equals(LEFT_OUT) ? "e" : Goals.text(empty);
  }
}
