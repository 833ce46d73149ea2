package dev.tactic.prolog.builtins.tabling;

import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.builtins.state.DatabaseBuiltins;
import dev.tactic.prolog.builtins.state.DeclarationBuiltins;
import dev.tactic.prolog.builtins.support.DeclarationArguments;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.database.Clause;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.database.PredicateProperties.Flag;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.machine.QualifiedTerm;
import dev.tactic.prolog.solver.BuiltinRegistry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * {@code :- table}. A tabled predicate keeps one clause, which calls {@code '$tabled_call'/2} of
 * {@code tabling.pl}; the program's clauses go to a worker predicate. {@link AnswerTables} has the
 * rest.
 */
public final class TablingBuiltins {
  static final String INDEX = "index";
  private static final String WORKER_SUFFIX = " tabled";

  private TablingBuiltins() {}

  public static void install(BuiltinRegistry library) {
    library.library().prolog("tabling");
    library.deterministic("table", 1, TablingBuiltins::declare);
    library.deterministic("abolish_all_tables", 0, (machine, args) -> tables(machine).abolish());
    library.deterministic("$table", 5, (machine, args) -> tables(machine).open(args));
    library.deterministic(
        "$table_round", 1, (machine, args) -> tables(machine).startRound((TabledCall) args[0]));
    library.deterministic(
        "$table_add", 2, (machine, args) -> tables(machine).add((TabledCall) args[0], args[1]));
    library.deterministic(
        "$table_done", 1, (machine, args) -> tables(machine).endRound((TabledCall) args[0]));
    library.deterministic(
        "$table_abandon", 1, (machine, args) -> tables(machine).abandon((TabledCall) args[0]));
    library.searching(
        "$table_answer",
        2,
        (machine, args) -> tables(machine).answers((TabledCall) args[0], args[1]));
  }

  private static AnswerTables tables(Machine machine) {
    return machine.queryPart(AnswerTables.class, () -> new AnswerTables(machine));
  }

  public static Predicate worker(Predicate tabled) {
    return tabled.module.predicate(Atom.of(tabled.name.name + WORKER_SUFFIX), tabled.arity);
  }

  /** The same arguments under another name. */
  public static HeapTerm rename(HeapTerm head, Atom name) {
    if (!(head instanceof Struct struct)) {
      return name;
    }
    HeapTerm[] args = new HeapTerm[struct.arity()];
    for (int i = 0; i < args.length; i++) {
      args[i] = struct.arg(i);
    }
    return Struct.of(name, args);
  }

  private static boolean declare(Machine machine, HeapTerm[] args) {
    for (QualifiedTerm item : DeclarationArguments.compounds(machine, args[0])) {
      if (item.term() instanceof Struct modes && !modes.is("/", 2) && !modes.is("//", 2)) {
        wrap(machine, item.own(), modes(modes));
      } else {
        Predicate predicate = DeclarationArguments.predicate(machine, item);
        wrap(machine, predicate, Collections.nCopies(predicate.arity, INDEX));
      }
    }
    return true;
  }

  private static List<String> modes(Struct specification) {
    List<String> modes = new ArrayList<>();
    for (int i = 0; i < specification.arity(); i++) {
      HeapTerm mode = specification.arg(i).deref();
      String name = mode instanceof Var ? INDEX : mode instanceof Atom atom ? atom.name : "";
      modes.add(
          switch (name) {
            case INDEX, "+" -> INDEX;
            case "first", "-" -> "first";
            case "last", "min", "max" -> name;
            default ->
                throw new Stopped(
                    Stopped.Reason.UNSUPPORTED,
                    "Tactic's tables have only the modes first, last, min and max");
          });
    }
    return List.copyOf(modes);
  }

  private static void wrap(Machine machine, Predicate predicate, List<String> modes) {
    if (predicate.is(Flag.TABLED)) {
      return;
    }
    DeclarationBuiltins.claim(machine, predicate);
    if (predicate.is(Flag.DYNAMIC)) {
      throw new Stopped(Stopped.Reason.UNSUPPORTED, "Tactic cannot table a dynamic predicate");
    }
    Predicate worker = worker(predicate);
    machine.database.declare(worker, predicate.traits().with(Flag.DEFINED));
    for (Clause earlier : predicate.clauses()) {
      HeapTerm clause = earlier.instantiate(machine.bindings);
      DatabaseBuiltins.Parts parts = DatabaseBuiltins.Parts.of(machine, predicate.module, clause);
      HeapTerm head = rename(parts.head().term(), worker.name);
      machine.database.add(worker, new Clause(head, parts.body(), null, machine.meter), true);
    }
    machine.database.eraseAll(predicate);
    machine.database.declare(predicate, predicate.traits().with(Flag.DEFINED).withTable(modes));
    HeapTerm head = DeclarationArguments.mostGeneralHead(machine, predicate);
    HeapTerm body = Struct.of("$tabled_call", predicate.module.name, head);
    machine.database.add(predicate, new Clause(head, body, null, machine.meter), true);
  }
}
