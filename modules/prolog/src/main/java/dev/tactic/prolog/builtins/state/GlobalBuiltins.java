package dev.tactic.prolog.builtins.state;

import dev.tactic.prolog.builtins.support.DeclarationArguments;
import dev.tactic.prolog.builtins.support.Refusals;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.BigInt;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Numeric;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.errors.Errors;
import dev.tactic.prolog.machine.BuiltinAnswers;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.solver.BuiltinRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Global variables, and the counters of {@code flag/3}. */
public final class GlobalBuiltins {
  private static final String VARIABLE = "global:";
  private static final String COUNTER = "counter:";

  private GlobalBuiltins() {}

  public static void install(BuiltinRegistry library) {
    library.deterministic(
        "nb_setval",
        2,
        (machine, args) -> {
          set(machine, variable(args[0]), args[1]);
          return true;
        });
    library.deterministic(
        "b_setval",
        2,
        (machine, args) -> {
          machine.store.programUses++;
          machine.store.link(variable(args[0]), args[1]);
          return true;
        });
    library.deterministic(
        "nb_delete",
        1,
        (machine, args) -> {
          set(machine, variable(args[0]), null);
          return true;
        });
    library.deterministic("nb_getval", 2, GlobalBuiltins::read);
    library.deterministic("b_getval", 2, GlobalBuiltins::read);
    library.searching("nb_current", 2, GlobalBuiltins::current);
    library.deterministic("get_flag", 2, GlobalBuiltins::readCounter);
    library.deterministic(
        "set_flag",
        2,
        (machine, args) -> {
          if (!(args[1] instanceof Atom || args[1] instanceof Numeric)) {
            throw DeclarationArguments.wrongType("flag_value", args[1]);
          }
          return setCounter(machine, args[0], args[1]);
        });
    library.deterministic(
        "flag",
        3,
        (machine, args) ->
            readCounter(machine, args) && setCounter(machine, args[0], args[2].deref()));
  }

  private static String variable(HeapTerm name) {
    return VARIABLE + DeclarationArguments.atom(name).name;
  }

  private static boolean read(Machine machine, HeapTerm[] args) {
    machine.store.programReads++;
    HeapTerm value = read(machine, variable(args[0]));
    if (value == null) {
      throw Errors.existence("variable", args[0]);
    }
    return machine.unify(args[1], value);
  }

  private static BuiltinAnswers current(Machine machine, HeapTerm[] args) {
    if (!(args[0] instanceof Var) && DeclarationArguments.atom(args[0]).isNil()) {
      throw Errors.type("atom", args[0]);
    }
    List<HeapTerm> pairs = new ArrayList<>();
    for (String name : machine.store.names(VARIABLE)) {
      if (args[0] instanceof Var || Atom.of(name).equals(args[0])) {
        pairs.add(
            Struct.of("-", Atom.of(name), Objects.requireNonNull(read(machine, VARIABLE + name))));
      }
    }
    return BuiltinAnswers.each(machine, Struct.of("-", args), pairs);
  }

  private static String counter(HeapTerm key) {
    if (key instanceof Struct struct) {
      return COUNTER + struct.arity() + "/" + struct.name().name;
    }
    if (key instanceof Int number) {
      return COUNTER + number.value;
    }
    if (key instanceof Atom atom) {
      return COUNTER + "0/" + atom.name;
    }
    throw DeclarationArguments.wrongType("key", key);
  }

  private static boolean readCounter(Machine machine, HeapTerm[] args) {
    HeapTerm value = read(machine, counter(args[0]));
    return machine.unify(args[1], value == null ? Int.of(0) : value);
  }

  private static boolean setCounter(Machine machine, HeapTerm key, HeapTerm expression) {
    if (Atom.NIL.equals(expression)) {
      throw Refusals.oddArgument(machine, expression);
    }
    HeapTerm value = expression instanceof Atom ? expression : machine.evaluate(expression);
    if (value instanceof BigInt) {
      throw Errors.representation("flag_value");
    }
    set(machine, counter(key), Int.of(0).equals(value) ? null : value);
    return true;
  }

  private static void set(Machine machine, String key, @Nullable HeapTerm value) {
    machine.store.programUses++;
    machine.store.put(key, value);
  }

  private static @Nullable HeapTerm read(Machine machine, String key) {
    machine.store.programUses++;
    return machine.store.get(key);
  }
}
