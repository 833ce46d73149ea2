package dev.tactic.prolog.builtins.terms;

import dev.tactic.prolog.builtins.support.VariableCounts;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.machine.Machine;
import java.util.ArrayDeque;
import java.util.List;

/** Unification with the occurs check. */
final class OccursCheck {
  private OccursCheck() {}

  static boolean withOccursCheck(Machine machine, HeapTerm[] args) {
    ArrayDeque<HeapTerm> pending = new ArrayDeque<>(List.of(args[0], args[1]));
    while (!pending.isEmpty()) {
      HeapTerm left = pending.pop().deref();
      HeapTerm right = pending.pop().deref();
      machine.charge(1);
      if (left != right && left instanceof Struct first && right instanceof Struct second) {
        if (first.arity() != second.arity() || !first.name().equals(second.name())) {
          return false;
        }
        machine.reserve(8L * first.arity());
        for (int i = first.arity() - 1; i >= 0; i--) {
          pending.push(second.arg(i));
          pending.push(first.arg(i));
        }
      } else if (occurs(machine, left, right)
          || occurs(machine, right, left)
          || !machine.unify(left, right)) {
        return false;
      }
    }
    return true;
  }

  private static boolean occurs(Machine machine, HeapTerm part, HeapTerm whole) {
    return part instanceof Var variable
        && whole instanceof Struct
        && VariableCounts.of(machine, whole).containsKey(variable);
  }
}
