import org.jspecify.annotations.NullMarked;

/** Boards, positions, notation, the referee and the solver. */
@NullMarked
@SuppressWarnings("module") // The qualified export names modules that are compiled later.
module dev.tactic.game {
  requires static transitive org.jspecify;

  exports dev.tactic.game;
  exports dev.tactic.game.text to
      dev.tactic.analysis,
      dev.tactic.players;
}
