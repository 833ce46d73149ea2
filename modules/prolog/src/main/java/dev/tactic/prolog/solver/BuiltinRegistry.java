package dev.tactic.prolog.solver;

import dev.tactic.prolog.compiler.InlineBuiltin;
import dev.tactic.prolog.database.Library;
import dev.tactic.prolog.machine.Builtin;

/** Where a group of built-ins defines its predicates. Each method takes one kind of built-in. */
public record BuiltinRegistry(Library library) {
  /** Defines the control constructs, and the built-ins that the compiler inlines. */
  public void core() {
    for (InlineBuiltin inline : InlineBuiltin.values()) {
      library.define(inline.symbol, inline.arity, inline);
    }
    MetaCall.install(library);
  }

  public void deterministic(String name, int arity, Builtin.Deterministic builtin) {
    library.define(name, arity, builtin);
  }

  public void searching(String name, int arity, Builtin.Searching builtin) {
    library.define(name, arity, builtin);
  }

  public void rewriting(String name, int arity, RewritingBuiltin builtin) {
    library.define(name, arity, builtin);
  }
}
