package dev.tactic.prolog.builtins.terms;

import dev.tactic.prolog.builtins.support.Arguments;
import dev.tactic.prolog.builtins.support.ListSpine;
import dev.tactic.prolog.builtins.support.NumberedAnswers;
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
import java.util.Arrays;

/** Takes compound terms apart and builds them. */
public final class StructureBuiltins {
  private StructureBuiltins() {}

  public static void install(BuiltinRegistry library) {
    library.deterministic("functor", 3, StructureBuiltins::functor);
    NumberedAnswers.define(library, "arg", 3, StructureBuiltins::arg);
    library.deterministic("=..", 2, StructureBuiltins::univ);
    library.deterministic("compound_name_arity", 3, StructureBuiltins::compoundNameArity);
    library.deterministic("compound_name_arguments", 3, StructureBuiltins::compoundNameArguments);
  }

  private static boolean functor(Machine machine, HeapTerm[] args) {
    HeapTerm term = args[0].deref();
    if (term instanceof Struct struct) {
      return describe(machine, withArguments(struct), args);
    } else if (!(term instanceof Var)) {
      return machine.unify(args[1], term) && machine.unify(args[2], Int.of(0));
    }
    HeapTerm name = atomic(args[1]);
    return Arguments.natural(args[2]) == 0 ? machine.unify(term, name) : build(machine, args);
  }

  private static boolean compoundNameArity(Machine machine, HeapTerm[] args) {
    return Arguments.isUnbound(args[0])
        ? build(machine, args)
        : describe(machine, Arguments.compound(args[0]), args);
  }

  private static boolean describe(Machine machine, Struct term, HeapTerm[] args) {
    return machine.unify(args[1], term.name()) && machine.unify(args[2], Int.of(term.arity()));
  }

  private static boolean build(Machine machine, HeapTerm[] args) {
    Atom name = Arguments.atom(args[1]);
    HeapTerm[] fresh = ListBuiltins.freshVariables(machine, Arguments.natural(args[2]));
    return machine.unify(args[0], Struct.of(name, fresh));
  }

  private static HeapTerm atomic(HeapTerm term) {
    HeapTerm value = Arguments.bound(term);
    if (value instanceof Struct) {
      throw Errors.type("atomic", value);
    }
    return value;
  }

  private static Struct withArguments(Struct term) {
    if (term.arity() == 0) {
      throw Errors.domain("compound_non_zero_arity", term);
    }
    return term;
  }

  private static BuiltinAnswers arg(Machine machine, HeapTerm[] args) {
    Struct term = Arguments.compound(args[1]);
    long index = Arguments.optionalNatural(args[0]);
    if (index >= 0) {
      return NumberedAnswers.once(
          index >= 1 && index <= term.arity() && machine.unify(args[2], term.arg((int) index - 1)));
    }
    return NumberedAnswers.upTo(
        term.arity(),
        i -> machine.unify(args[2], term.arg((int) i)) && machine.unify(args[0], Int.of(i + 1)));
  }

  private static boolean univ(Machine machine, HeapTerm[] args) {
    HeapTerm term = args[0].deref();
    HeapTerm list = ListSpine.output(args[1]);
    if (term instanceof Struct struct) {
      if (list instanceof Cons cell && machine.bindings.canUnify(cell.head, struct.name())) {
        ListSpine.ofPartial(machine, cell.tail);
      }
      return machine.unify(
          list, new Cons(struct.name(), arguments(machine, withArguments(struct))));
    } else if (!(term instanceof Var)) {
      return machine.unify(list, new Cons(term, Atom.NIL));
    }
    HeapTerm[] items = ListSpine.items(machine, list);
    if (items.length == 0) {
      throw Errors.domain("non_empty_list", list);
    } else if (items.length == 1) {
      return machine.unify(term, atomic(items[0]));
    }
    ListSpine.reserve(machine, items.length, 0);
    return machine.unify(
        term, Struct.of(Arguments.atom(items[0]), Arrays.copyOfRange(items, 1, items.length)));
  }

  private static boolean compoundNameArguments(Machine machine, HeapTerm[] args) {
    if (Arguments.isUnbound(args[0])) {
      HeapTerm[] items = ListSpine.items(machine, args[2]);
      ListSpine.reserve(machine, items.length + 1L, 0);
      return machine.unify(args[0], Struct.of(Arguments.atom(args[1]), items));
    }
    Struct term = Arguments.compound(args[0]);
    return machine.unify(args[1], term.name())
        && machine.unify(ListSpine.output(args[2]), arguments(machine, term));
  }

  private static HeapTerm arguments(Machine machine, Struct term) {
    ListSpine.reserve(machine, term.arity() + 1L, 0);
    HeapTerm list = Atom.NIL;
    for (int i = term.arity() - 1; i >= 0; i--) {
      list = new Cons(term.arg(i), list);
    }
    return list;
  }
}
