package dev.tactic.prolog.builtins.support;

import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.BigInt;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.database.Module;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.errors.Errors;
import dev.tactic.prolog.errors.PrologError;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.machine.QualifiedTerm;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

/** Reads the arguments of declarations and other core built-ins, with the ISO errors. */
public final class DeclarationArguments {
  private static final int MAX_ARITY = 1024;

  private DeclarationArguments() {}

  public static PrologError wrongType(String type, HeapTerm value) {
    return value instanceof Var ? Errors.instantiation() : Errors.type(type, value);
  }

  public static Atom atom(HeapTerm value) {
    if (value.deref() instanceof Atom atom) {
      return atom;
    }
    throw wrongType("atom", value.deref());
  }

  public static long integer(HeapTerm value) {
    value = value.deref();
    if (value instanceof Int number) {
      return number.value;
    }
    throw value instanceof BigInt ? Errors.representation("int64_t") : wrongType("integer", value);
  }

  /** The items of a list or a comma sequence, nested in any way, each with its module. */
  public static List<QualifiedTerm> items(Machine machine, Module context, HeapTerm sequence) {
    List<QualifiedTerm> items = new ArrayList<>();
    ArrayDeque<QualifiedTerm> pending = new ArrayDeque<>();
    pending.push(new QualifiedTerm(context, sequence));
    while (!pending.isEmpty()) {
      machine.reserve(64);
      QualifiedTerm next = pending.pop();
      next = QualifiedTerm.strip(machine, next.module(), next.term());
      HeapTerm term = next.term();
      if (term instanceof Struct pair && (pair instanceof Cons || pair.is(",", 2))) {
        pending.push(new QualifiedTerm(next.module(), pair.arg(1)));
        pending.push(new QualifiedTerm(next.module(), pair.arg(0)));
      } else if (term instanceof Struct options && options.is("as", 2)) {
        pending.push(new QualifiedTerm(next.module(), options.arg(0)));
      } else if (term instanceof Var) {
        throw Errors.instantiation();
      } else if (!Atom.NIL.equals(term)) {
        items.add(next);
      }
    }
    return items;
  }

  /** The module's own predicate that {@code Name/Arity} or {@code Name//Arity} names. */
  public static Predicate predicate(Machine machine, QualifiedTerm indicator) {
    if (!(indicator.term() instanceof Struct parts) || !(parts.is("/", 2) || parts.is("//", 2))) {
      throw wrongType("predicate_indicator", indicator.term());
    }
    if (parts.arg(1).deref() instanceof Var) {
      throw Errors.instantiation();
    }
    QualifiedTerm name = QualifiedTerm.strip(machine, indicator.module(), parts.arg(0));
    Atom atom = atom(name.term());
    long arity = integer(parts.arg(1));
    if (arity < 0) {
      throw Errors.domain("not_less_than_zero", Int.of(arity));
    }
    if (arity > MAX_ARITY) {
      throw Errors.representation("max_procedure_arity");
    }
    return name.module().predicate(atom, (int) arity + (parts.is("//", 2) ? 2 : 0));
  }

  public static HeapTerm mostGeneralHead(Machine machine, Predicate predicate) {
    HeapTerm[] args = new HeapTerm[predicate.arity];
    for (int i = 0; i < args.length; i++) {
      args[i] = machine.fresh();
    }
    return args.length == 0 ? predicate.name : Struct.of(predicate.name, args);
  }

  /** The items of a declaration that takes only compound terms, and at least one. */
  public static List<QualifiedTerm> compounds(Machine machine, HeapTerm sequence) {
    List<QualifiedTerm> items = items(machine, machine.context(), sequence);
    if (items.isEmpty() || items.stream().anyMatch(item -> !(item.term() instanceof Struct))) {
      throw Refusals.oddArgument(machine, sequence);
    }
    return items;
  }
}
