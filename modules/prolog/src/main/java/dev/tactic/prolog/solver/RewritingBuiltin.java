package dev.tactic.prolog.solver;

import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.machine.Builtin;
import dev.tactic.prolog.machine.Frame;
import dev.tactic.prolog.machine.Machine;

/** A built-in that stands for another goal, which is called in the caller's module. */
public interface RewritingBuiltin extends Builtin.Control {
  HeapTerm rewrite(Machine machine, HeapTerm[] args);

  @Override
  default Frame run(Machine machine, HeapTerm[] args, Frame continuation) {
    return MetaCall.call(machine, machine.context(), rewrite(machine, args), continuation);
  }
}
