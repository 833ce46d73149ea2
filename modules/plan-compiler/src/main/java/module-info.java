import org.jspecify.annotations.NullMarked;

/** Compiles the guards of a {@code plans} program to tests on bit masks. */
@NullMarked
@SuppressWarnings("module") // The qualified exports name modules that are compiled later.
module dev.tactic.plancompiler {
  requires transitive dev.tactic.game;
  requires transitive dev.tactic.prolog;

  exports dev.tactic.plancompiler to
      dev.tactic.players;
  exports dev.tactic.plancompiler.chains to
      dev.tactic.players;
  exports dev.tactic.plancompiler.circuit to
      dev.tactic.players;
}
