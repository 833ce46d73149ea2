import org.jspecify.annotations.NullMarked;

/** A Prolog engine that follows SWI-Prolog 9, with proofs, limits and snapshots. */
@NullMarked
@SuppressWarnings("module") // The qualified exports name a module that is compiled later.
module dev.tactic.prolog {
  requires static transitive org.jspecify;

  exports dev.tactic.prolog;
  exports dev.tactic.prolog.arithmetic to
      dev.tactic.prolog.jvm;
  exports dev.tactic.prolog.builtins.testing to
      dev.tactic.analysis;
  exports dev.tactic.prolog.calls to
      dev.tactic.analysis,
      dev.tactic.players;
  exports dev.tactic.prolog.compiler to
      dev.tactic.analysis,
      dev.tactic.prolog.jvm;
  exports dev.tactic.prolog.data to
      dev.tactic.analysis,
      dev.tactic.players,
      dev.tactic.prolog.jvm;
  exports dev.tactic.prolog.database to
      dev.tactic.prolog.jvm;
  exports dev.tactic.prolog.errors to
      dev.tactic.prolog.jvm;
  exports dev.tactic.prolog.inspection to
      dev.tactic.analysis,
      dev.tactic.players;
  exports dev.tactic.prolog.limits to
      dev.tactic.prolog.jvm;
  exports dev.tactic.prolog.machine to
      dev.tactic.prolog.jvm;
  exports dev.tactic.prolog.runtime to
      dev.tactic.players;
  exports dev.tactic.prolog.syntax to
      dev.tactic.analysis,
      dev.tactic.players;
  exports dev.tactic.prolog.unification to
      dev.tactic.prolog.jvm;

  uses dev.tactic.prolog.machine.CodeGenerator;
}
