package dev.tactic.prolog.builtins.terms;

import dev.tactic.prolog.builtins.support.Arguments;
import dev.tactic.prolog.builtins.support.ListSpine;
import dev.tactic.prolog.builtins.support.NumberedAnswers;
import dev.tactic.prolog.builtins.support.Refusals;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.errors.Errors;
import dev.tactic.prolog.machine.BuiltinAnswers;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.solver.BuiltinRegistry;
import dev.tactic.prolog.unification.ClashFilter;
import java.util.Arrays;

/** The list operations that are worth writing in Java, and what the list libraries rest on. */
public final class ListBuiltins {
  private static final int BYTES_PER_VARIABLE = 24;

  private ListBuiltins() {}

  public static void install(BuiltinRegistry library) {
    NumberedAnswers.define(library, "length", 2, ListBuiltins::length);
    library.deterministic("is_list", 1, (m, args) -> ListSpine.of(m, args[0]).isProper());
    library.deterministic("memberchk", 2, ListBuiltins::memberchk);
    library.deterministic("$reversed", 2, ListBuiltins::reversed);
    library.deterministic("$first_item", 4, ListBuiltins::firstItem);
    library.deterministic(
        "$must_be_partial_list", 1, (m, args) -> ListSpine.ofPartial(m, args[0]).length() >= 0);
    library.deterministic(
        "$odd",
        1,
        (m, args) -> {
          throw Refusals.oddArgument(m, args[0]);
        });
    library.deterministic(
        "$usual_list",
        1,
        (m, args) -> {
          ListSpine.usual(m, args[0]);
          return true;
        });
    library.deterministic(
        "$no_matching_rule",
        1,
        (m, args) -> {
          throw noMatchingRule(args[0]);
        });
  }

  private static BuiltinAnswers length(Machine machine, HeapTerm[] args) {
    long wanted = Arguments.optionalNatural(args[1]);
    ListSpine spine = ListSpine.ofPartial(machine, args[0]);
    if (spine.isProper()) {
      return NumberedAnswers.once(machine.unify(args[1], Int.of(spine.length())));
    } else if (wanted >= 0) {
      long missing = wanted - spine.length();
      return NumberedAnswers.once(
          missing >= 0 && machine.unify(spine.end(), fresh(machine, missing)));
    } else if (spine.end() == args[1].deref()) {
      return NumberedAnswers.once(false);
    }
    return NumberedAnswers.upTo(
        Long.MAX_VALUE,
        extra ->
            machine.unify(spine.end(), fresh(machine, extra))
                && machine.unify(args[1], Int.of(spine.length() + extra)));
  }

  private static HeapTerm fresh(Machine machine, long length) {
    return Struct.list(Arrays.asList(freshVariables(machine, length)));
  }

  static HeapTerm[] freshVariables(Machine machine, long count) {
    ListSpine.reserve(machine, count, BYTES_PER_VARIABLE);
    HeapTerm[] variables = new HeapTerm[(int) count];
    for (int i = 0; i < variables.length; i++) {
      variables[i] = machine.fresh();
    }
    return variables;
  }

  @SuppressWarnings("ReferenceEquality") // The very cell is meant.
  private static boolean memberchk(Machine machine, HeapTerm[] args) {
    HeapTerm wanted = args[0].deref();
    HeapTerm rest = args[1].deref();
    HeapTerm candidate = ClashFilter.skip(wanted, rest, ListSpine.CELLS_PER_INFERENCE);
    for (int passed = 1; rest instanceof Cons cell; passed++) {
      if (cell == candidate) {
        if (machine.bindings.tryUnify(wanted, cell.head)) {
          return true;
        }
        candidate = ClashFilter.skip(wanted, cell.tail.deref(), ListSpine.CELLS_PER_INFERENCE);
      }
      if (passed % ListSpine.CELLS_PER_INFERENCE == 0) {
        machine.charge(1);
      }
      rest = cell.tail.deref();
    }
    if (rest instanceof Var) {
      ListSpine.reserve(machine, 1, 0);
      return machine.unify(rest, new Cons(wanted, machine.fresh()));
    } else if (!rest.equals(Atom.NIL)) {
      throw Errors.type("list", rest);
    }
    return false;
  }

  /** Fails for anything but a proper list. */
  private static boolean reversed(Machine machine, HeapTerm[] args) {
    ListSpine spine = ListSpine.of(machine, args[0]);
    if (!spine.isProper()) {
      return false;
    }
    ListSpine.reserve(machine, spine.length(), 0);
    HeapTerm reversed = Atom.NIL;
    for (HeapTerm rest = args[0]; rest instanceof Cons cell; rest = cell.tail.deref()) {
      reversed = new Cons(cell.head, reversed);
    }
    return machine.unify(args[1], reversed);
  }

  /** {@code '$first_item'(+List, +Caller, -Item, -Rest)} fails for the empty list. */
  private static boolean firstItem(Machine machine, HeapTerm[] args) {
    HeapTerm list = args[0].deref();
    if (list instanceof Cons cell) {
      return machine.unify(args[2], cell.head) && machine.unify(args[3], cell.tail);
    } else if (list.equals(Atom.NIL)) {
      return false;
    }
    throw noMatchingRule(args[1]);
  }

  static RuntimeException noMatchingRule(HeapTerm call) {
    return Errors.existence("matching_rule", call.deref());
  }
}
