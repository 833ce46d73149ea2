package dev.tactic.prolog.builtins.state;

import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.builtins.support.Arguments;
import dev.tactic.prolog.builtins.support.DeclarationArguments;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.BigInt;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.errors.Errors;
import dev.tactic.prolog.machine.BuiltinAnswers;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.solver.BuiltinRegistry;
import dev.tactic.prolog.unification.DifVariable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Loops, {@code halt}, and the built-ins that compare, copy or change terms. */
public final class ControlBuiltins {
  private static final List<Atom> ORDERS = List.of(Atom.of("<"), Atom.of("="), Atom.of(">"));

  private ControlBuiltins() {}

  public static void install(BuiltinRegistry library) {
    library.searching("repeat", 0, (machine, args) -> new Repetition(machine));
    library.searching("between", 3, ControlBuiltins::between);
    library.deterministic("halt", 0, (machine, args) -> halt(machine, 0));
    library.deterministic(
        "halt", 1, (machine, args) -> halt(machine, DeclarationArguments.integer(args[0])));
    library.deterministic("compare", 3, ControlBuiltins::compare);
    library.deterministic(
        "copy_term", 2, (machine, args) -> machine.unify(args[1], machine.copy(args[0])));
    library.deterministic(
        "$copy_term_nat",
        2,
        (machine, args) -> machine.unify(args[1], machine.copyWithoutConstraints(args[0])));
    library.deterministic(
        "duplicate_term", 2, (machine, args) -> machine.unify(args[1], machine.duplicate(args[0])));
    library.deterministic(
        "dif",
        2,
        (machine, args) -> {
          machine.usesDif = true;
          return DifVariable.keepDifferent(Struct.of("dif", args), machine.bindings);
        });
    library.deterministic("setarg", 3, (machine, args) -> setArgument(machine, args, true));
    library.deterministic("nb_setarg", 3, (machine, args) -> setArgument(machine, args, false));
    library.deterministic("nb_linkarg", 3, (machine, args) -> setArgument(machine, args, false));
  }

  private static final class Range implements BuiltinAnswers {
    private final Machine machine;
    private final @Nullable HeapTerm target;
    private final long high;
    private long next;
    private boolean more;

    Range(Machine machine, @Nullable HeapTerm target, long low, long high) {
      this.machine = machine;
      this.target = target;
      this.high = high;
      next = low;
      more = low <= high;
    }

    @Override
    public Runnable save() {
      long savedNext = next;
      boolean savedMore = more;
      return () -> {
        next = savedNext;
        more = savedMore;
      };
    }

    @Override
    public boolean hasNext() {
      return more;
    }

    @Override
    public boolean tryNext() {
      more = next < high;
      next++;
      return target == null || machine.unify(target, Int.of(next - 1));
    }
  }

  private static BuiltinAnswers between(Machine machine, HeapTerm[] args) {
    long low = Arguments.integer(args[0]);
    boolean endless =
        (args[1] instanceof Atom bound
                && (bound.name.equals("inf") || bound.name.equals("infinite")))
            || (args[1] instanceof BigInt big && big.value.signum() > 0);
    long high = endless ? Long.MAX_VALUE : DeclarationArguments.integer(args[1]);
    if (args[2] instanceof Var) {
      return new Range(machine, args[2], low, high);
    }
    long given = Arguments.integer(args[2]);
    return new Range(machine, null, Math.max(low, given), Math.min(high, given));
  }

  private static boolean halt(Machine machine, long status) {
    throw new Stopped(
        Stopped.Reason.HALT, "the program called halt", machine.location(), (int) status);
  }

  private static boolean compare(Machine machine, HeapTerm[] args) {
    if (!(args[0] instanceof Var) && !ORDERS.contains(DeclarationArguments.atom(args[0]))) {
      throw Errors.domain("order", args[0]);
    }
    return machine.unify(
        args[0], ORDERS.get(Integer.signum(machine.compare(args[1], args[2])) + 1));
  }

  private static boolean setArgument(Machine machine, HeapTerm[] args, boolean backtrackable) {
    long number = DeclarationArguments.integer(args[0]);
    if (number < 0) {
      throw Errors.type("not_less_than_zero", args[0]);
    }
    if (args[1] instanceof Atom name && !name.isNil()) {
      return false;
    }
    if (!(args[1] instanceof Struct term)) {
      throw DeclarationArguments.wrongType("compound", args[1]);
    }
    if (number == 0 || number > term.arity()) {
      return false;
    }
    if (term.isFrozen()) {
      throw new Stopped(
          Stopped.Reason.UNSUPPORTED,
          "setarg/3 cannot change this term, which a clause shares: use duplicate_term/2 first");
    }
    int index = (int) number - 1;
    if (term.arg(index).deref() instanceof Var) {
      machine.caveat(
          "setarg/3 replaces an unbound argument, which SWI-Prolog may also bind elsewhere");
    }
    if (backtrackable) {
      machine.setArgument(term, index, args[2]);
    } else {
      term.setArg(index, machine.store.lastingCopy(args[2]));
      machine.assignments++;
    }
    return true;
  }
}
