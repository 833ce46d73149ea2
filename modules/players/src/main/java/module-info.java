import org.jspecify.annotations.NullMarked;

/** Players: Prolog programs in four conventions, built-in players, matches and explanations. */
@NullMarked
@SuppressWarnings("module") // The qualified exports name modules that are compiled later.
module dev.tactic.players {
  requires transitive dev.tactic.game;
  requires transitive dev.tactic.prolog;
  requires transitive dev.tactic.agent;
  requires dev.tactic.plancompiler;

  exports dev.tactic.players;
  exports dev.tactic.players.conduct to
      dev.tactic.analysis;
  exports dev.tactic.players.finding.proposals to
      dev.tactic.analysis;
  exports dev.tactic.players.keyboard.play to
      dev.tactic.analysis;
  exports dev.tactic.players.keyboard.screen to
      dev.tactic.analysis;
  exports dev.tactic.players.keyboard.terminal to
      dev.tactic.analysis;
  exports dev.tactic.players.explain to
      dev.tactic.analysis;
  exports dev.tactic.players.finding to
      dev.tactic.analysis;
  exports dev.tactic.players.finding.predicates to
      dev.tactic.analysis;
  exports dev.tactic.players.library to
      dev.tactic.analysis;
  exports dev.tactic.players.model to
      dev.tactic.analysis;
  exports dev.tactic.players.plans to
      dev.tactic.analysis;
  exports dev.tactic.players.seats to
      dev.tactic.analysis;
  exports dev.tactic.players.spelling to
      dev.tactic.analysis;
}
