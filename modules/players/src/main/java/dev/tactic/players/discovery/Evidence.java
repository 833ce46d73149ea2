package dev.tactic.players.discovery;

import dev.tactic.game.Board;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Term;

/** All that is read from a program's text before any of it is tried on a board. */
record Evidence(
    Board board,
    ProgramOutline outline,
    TypeInference types,
    CallSites sites,
    LayoutGuesses layouts) {
  static Evidence of(Engine loaded, Board board) {
    ProgramOutline outline = new ProgramOutline(loaded);
    TypeInference types = new TypeInference(outline);
    return new Evidence(
        board, outline, types, new CallSites(outline), new LayoutGuesses(outline, types, board));
  }

  /** The type of a global variable, or of a predicate's only argument. */
  TermType typeOf(Store store) {
    return store.isGlobal()
        ? types.ofGlobal(Term.atom(store.name().name()))
        : types.of(store.name()).get(0);
  }
}
