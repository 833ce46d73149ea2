package dev.tactic.prolog.inspection;

import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.builtins.debugging.Tracer;
import dev.tactic.prolog.calls.CallGraph;
import dev.tactic.prolog.calls.ProgramGoals;
import dev.tactic.prolog.calls.UndefinedCalls;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.database.Database;
import dev.tactic.prolog.database.Module;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.database.PredicateProperties.Flag;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.runtime.RunningEngine;
import java.util.List;

/** Reads the program in an engine. Each method closes the engine's open query. */
public final class Inspector {
  private Inspector() {}

  public static CallGraph callGraph(Engine engine) {
    return new CallGraph(machine(engine).database);
  }

  /** What its clauses count towards the memory limit. */
  public static long bytes(Engine engine) {
    return machine(engine).database.bytes();
  }

  /** See {@link UndefinedCalls#of}. */
  public static List<Diagnostic> undefinedCalls(Engine engine) {
    return UndefinedCalls.of(machine(engine));
  }

  /** What a top level puts before its prompt: {@code "[trace] "}, {@code "[debug] "} or nothing. */
  public static String debugMode(Engine engine) {
    return Tracer.of(machine(engine)).mode();
  }

  /** The module to call one of the program's predicates in: {@code user} wherever that works. */
  public static String module(Engine engine, Indicator predicate) {
    Database database = machine(engine).database;
    Predicate found = find(database, predicate);
    boolean visible = found == database.resolve(database.user, found.name, found.arity);
    return visible ? "user" : found.module.name.name;
  }

  /** The clauses of one of the program's predicates, even if it is tabled or private. */
  public static List<Rule> rules(Engine engine, Indicator predicate) {
    Predicate found = find(machine(engine).database, predicate);
    return found.module.library
        ? List.of()
        : ProgramGoals.clauses(found).stream().map(((RunningEngine) engine)::rule).toList();
  }

  private static Predicate find(Database database, Indicator indicator) {
    Atom name = Atom.of(indicator.name());
    for (Module module : database.modules()) {
      Predicate own = module.find(name, indicator.arity());
      if (own != null && own.isDefined() && !own.is(Flag.PROVIDED)) {
        return own;
      }
    }
    return database.resolve(database.user, name, indicator.arity());
  }

  static Machine machine(Engine engine) {
    return ((RunningEngine) engine).machine();
  }
}
