package dev.tactic.prolog.builtins.testing;

import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.builtins.support.DeclarationArguments;
import dev.tactic.prolog.builtins.support.Refusals;
import dev.tactic.prolog.calls.GoalArgument;
import dev.tactic.prolog.calls.GoalWalker;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.database.Clause;
import dev.tactic.prolog.database.ClauseCursor;
import dev.tactic.prolog.database.Database;
import dev.tactic.prolog.database.Module;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.database.PredicateProperties;
import dev.tactic.prolog.machine.Machine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Readies a unit to test a program that it was not loaded with, and that is not trusted. The tests
 * themselves never enter the program's database, so it cannot read them.
 */
public final class ForeignUnit {
  /**
   * What tests loop and judge with. A unit gets the library's version of these, whatever the
   * program defines; it can still reach the program's as {@code user:Goal}.
   */
  private static final String VOCABULARY =
      " assertion =@= \\=@= not ignore forall foreach between numlist member memberchk nth0 nth1"
          + " is_list msort maplist include exclude foldl aggregate_all with_output_to ";

  private ForeignUnit() {}

  /** An error for each test whose options make no sense. */
  public static List<Diagnostic> faults(Machine machine, TestUnit unit) {
    List<Diagnostic> faults = new ArrayList<>();
    for (Clause clause : unit.headerAndTests()) {
      String fault = new TestOptions(machine, clause.head()).fault;
      if (fault != null) {
        faults.add(
            new Diagnostic(
                Diagnostic.Severity.ERROR,
                Objects.requireNonNullElse(clause.location(), unit.location()),
                fault));
      }
    }
    return faults;
  }

  /**
   * A warning for each call that cannot be run here, unless a program brings its own predicate of
   * that name.
   */
  public static List<Diagnostic> gaps(Machine machine, TestUnit unit) {
    List<Diagnostic> gaps = new ArrayList<>();
    for (GoalWalker.WrittenGoal call : unit.calls(machine)) {
      Predicate callee = call.callee();
      if (callee != null
          && callee.builtin instanceof Refusals.Missing missing
          && unit.helpers().stream()
              .noneMatch(own -> own.name().equals(callee.name) && own.arity() == callee.arity)) {
        gaps.add(
            new Diagnostic(
                Diagnostic.Severity.WARNING,
                Objects.requireNonNullElse(call.location(), unit.location()),
                "this test can pass only for a submission that defines "
                    + missing.indicator()
                    + " itself: "
                    + missing.refusal().getMessage()));
      }
    }
    return gaps;
  }

  /** Puts the unit's helpers into a module that the program has not touched, and returns it. */
  public static Module install(Machine machine, TestUnit unit) {
    Database database = machine.database;
    machine.forbidden.trust(unit.tests());
    Module module = unit.moduleIn(database);
    while (module.predicates().stream()
        .anyMatch(predicate -> !predicate.traits().equals(PredicateProperties.NONE))) {
      module = database.programModule(module.name.name + "_");
    }
    for (TestUnit.Helper helper : unit.helpers()) {
      Predicate own = module.predicate(helper.name(), helper.arity());
      define(database, own, helper.traits(), helper.clauses());
    }
    for (Predicate callee : unit.callees(machine)) {
      if (callee.isDefined() && callee.module.library) {
        useLibrary(machine, module, callee, unit.location());
      }
    }
    return module;
  }

  /** Defines {@code Goal :- system:Goal} in the module, if the callee is part of the vocabulary. */
  private static void useLibrary(Machine machine, Module module, Predicate callee, Location place) {
    Predicate own = module.predicate(callee.name, callee.arity);
    if (own.isDefined() || !VOCABULARY.contains(" " + callee.name.name + " ")) {
      return;
    }
    HeapTerm head = DeclarationArguments.mostGeneralHead(machine, own);
    HeapTerm[] args = ClauseCursor.arguments(head).clone();
    for (GoalArgument argument : GoalArgument.of(callee)) {
      args[argument.index()] = Struct.of(":", module.name, args[argument.index()]);
    }
    HeapTerm call = Struct.of(own.name, args);
    HeapTerm body = Struct.of(":", Atom.of("system"), call);
    // The call belongs to the unit's file, which may use what the program is forbidden.
    Clause.Origin origin = new Clause.Origin(place, Map.of(), Map.of(body, place, call, place));
    PredicateProperties traits = PredicateProperties.NONE.with(PredicateProperties.Flag.DEFINED);
    define(machine.database, own, traits, List.of(new Clause(head, body, origin, null)));
  }

  private static void define(
      Database database, Predicate predicate, PredicateProperties traits, List<Clause> clauses) {
    database.declare(predicate, traits);
    clauses.forEach(clause -> database.add(predicate, clause, true));
  }
}
