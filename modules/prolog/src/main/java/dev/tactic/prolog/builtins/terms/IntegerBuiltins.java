package dev.tactic.prolog.builtins.terms;

import dev.tactic.prolog.builtins.support.Arguments;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Numeric;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.errors.Errors;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.solver.BuiltinRegistry;

/** The relations on integers that run in more than one direction. */
public final class IntegerBuiltins {
  private IntegerBuiltins() {}

  public static void install(BuiltinRegistry library) {
    library.deterministic("succ", 2, IntegerBuiltins::succ);
    library.deterministic("plus", 3, IntegerBuiltins::plus);
  }

  private static boolean succ(Machine machine, HeapTerm[] args) {
    for (int i = 1; i >= 0; i--) {
      if (!Arguments.isUnbound(args[i]) && Arguments.anyInteger(args[i]).toDouble() < 0) {
        throw Errors.domain("not_less_than_zero", args[i]);
      }
    }
    if (!Arguments.isUnbound(args[0])) {
      return machine.unify(args[1], combine(machine, "+", args[0], Int.of(1)));
    }
    return !Int.of(0).equals(args[1])
        && machine.unify(args[0], combine(machine, "-", args[1], Int.of(1)));
  }

  private static boolean plus(Machine machine, HeapTerm[] args) {
    if (Arguments.isUnbound(args[0])) {
      return machine.unify(args[0], combine(machine, "-", args[2], args[1]));
    } else if (Arguments.isUnbound(args[1])) {
      return machine.unify(args[1], combine(machine, "-", args[2], args[0]));
    }
    HeapTerm sum = Arguments.isUnbound(args[2]) ? args[2] : Arguments.anyInteger(args[2]);
    return machine.unify(sum, combine(machine, "+", args[0], args[1]));
  }

  private static Numeric combine(Machine machine, String operator, HeapTerm left, HeapTerm right) {
    return machine.evaluate(
        Struct.of(operator, Arguments.anyInteger(left), Arguments.anyInteger(right)));
  }
}
