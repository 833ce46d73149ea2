import org.jspecify.annotations.NullMarked;

/** A BDI runtime: Prolog beliefs, plans with Prolog guards and Java bodies, and a DSL for both. */
@NullMarked
module dev.tactic.agent {
  requires transitive dev.tactic.prolog;

  exports dev.tactic.agent;
}
