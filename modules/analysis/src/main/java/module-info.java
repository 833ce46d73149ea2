import org.jspecify.annotations.NullMarked;

/** Proves or refutes a player, and repairs a strategy. */
@NullMarked
module dev.tactic.analysis {
  requires transitive dev.tactic.players;

  exports dev.tactic.analysis;
}
