package dev.tactic.prolog.builtins.testing;

import dev.tactic.prolog.builtins.loading.Loader;
import dev.tactic.prolog.builtins.support.DeclarationArguments;
import dev.tactic.prolog.builtins.support.ErrorText;
import dev.tactic.prolog.builtins.support.ListSpine;
import dev.tactic.prolog.builtins.testing.TestResult.Status;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.database.Clause;
import dev.tactic.prolog.database.Database;
import dev.tactic.prolog.database.Module;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.database.PredicateProperties.Flag;
import dev.tactic.prolog.errors.Errors;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.solver.BuiltinRegistry;
import dev.tactic.prolog.solver.GoalSearch;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** {@code begin_tests}, {@code end_tests} and {@code run_tests}. */
public final class TestingBuiltins {
  /** The modules that the open units interrupted, innermost first. */
  private static final class OpenUnits {
    final ArrayDeque<Module> outer = new ArrayDeque<>();
  }

  private TestingBuiltins() {}

  public static void install(BuiltinRegistry library) {
    library.deterministic("begin_tests", 1, (machine, args) -> begin(machine, args[0], Atom.NIL));
    library.deterministic("begin_tests", 2, (machine, args) -> begin(machine, args[0], args[1]));
    library.deterministic("end_tests", 1, TestingBuiltins::end);
    library.deterministic("run_tests", 0, (machine, args) -> runAll(machine));
    library.deterministic("run_tests", 1, TestingBuiltins::runChosen);
    // Its options choose how SWI-Prolog prints and when it loads tests, and change no outcome.
    library.deterministic("set_test_options", 1, (machine, args) -> true);
  }

  private static boolean begin(Machine machine, HeapTerm name, HeapTerm options) {
    Database database = machine.database;
    Module outer = Loader.sourceModule(machine);
    if (outer == null) {
      throw Errors.permission("begin", "unit_outside_a_file", name);
    }
    Module module =
        database.programModule(TestUnit.MODULE_PREFIX + DeclarationArguments.atom(name).name);
    Predicate header = module.predicate(TestUnit.HEADER, 2);
    for (Predicate own : List.of(header, module.predicate(TestUnit.TEST, 2))) {
      database.declare(own, own.traits().with(Flag.DEFINED).with(Flag.DISCONTIGUOUS));
    }
    database.eraseAll(header);
    Clause.Origin origin = new Clause.Origin(machine.location(), Map.of(), Map.of());
    HeapTerm fact = Struct.of(TestUnit.HEADER, Atom.of("setup"), options);
    database.add(header, new Clause(fact, Atom.TRUE, origin, machine.meter), true);
    machine.queryPart(OpenUnits.class, OpenUnits::new).outer.push(outer);
    Loader.setSourceModule(machine, module);
    return true;
  }

  /**
   * A unit inside a module file sees that module's predicates, exported or not, and also those that
   * are defined further down. An import of what the module never defines has no effect.
   */
  private static void inherit(Machine machine, Module outer, Module unit) {
    List<Predicate> wanted = new ArrayList<>(outer.predicates());
    wanted.addAll(TestUnit.of(unit).callees(machine));
    for (Predicate predicate : wanted) {
      Predicate same = unit.predicate(predicate.name, predicate.arity);
      if (!same.isDefined() && same.traits().importedFrom() == null) {
        machine.database.declare(same, same.traits().withImport(outer.name.name));
      }
    }
  }

  private static boolean end(Machine machine, HeapTerm[] args) {
    Module unit = Loader.sourceModule(machine);
    Module outer = machine.queryPart(OpenUnits.class, OpenUnits::new).outer.poll();
    if (unit == null || outer == null) {
      throw Errors.existence("open_unit", args[0]);
    }
    Loader.setSourceModule(machine, outer);
    if (!unit.name.name.equals(TestUnit.MODULE_PREFIX + DeclarationArguments.atom(args[0]).name)) {
      throw Errors.existence("open_unit", args[0]);
    }
    if (outer != machine.database.user) {
      inherit(machine, outer, unit);
    }
    return true;
  }

  private static boolean runAll(Machine machine) {
    List<TestResult> results = new ArrayList<>();
    for (TestUnit unit : TestUnit.allOf(machine.database)) {
      results.addAll(run(machine, unit, List.of()));
    }
    return summarize(machine, results);
  }

  /** Takes {@code Unit}, {@code Unit:Test}, {@code Unit:Tests}, or a list of those. */
  private static boolean runChosen(Machine machine, HeapTerm[] args) {
    List<TestResult> results = new ArrayList<>();
    for (HeapTerm choice : oneOrMany(machine, args[0])) {
      Struct some = choice instanceof Struct pair && pair.is(":", 2) ? pair : null;
      Atom name = DeclarationArguments.atom(some == null ? choice : some.arg(0));
      TestUnit unit =
          TestUnit.allOf(machine.database).stream()
              .filter(loaded -> loaded.name().equals(name.name))
              .findFirst()
              .orElseThrow(() -> Errors.existence("unit_test", name));
      List<HeapTerm> tests = some == null ? List.of() : oneOrMany(machine, some.arg(1).deref());
      results.addAll(
          run(machine, unit, tests.stream().map(test -> ErrorText.quote(machine, test)).toList()));
    }
    return summarize(machine, results);
  }

  private static List<HeapTerm> oneOrMany(Machine machine, HeapTerm term) {
    return term instanceof Cons || Atom.NIL.equals(term)
        ? Arrays.asList(ListSpine.items(machine, term))
        : List.of(term);
  }

  /** Runs the tests of these names, or all where there is none. */
  private static List<TestResult> run(Machine machine, TestUnit unit, List<String> names) {
    say(machine, "% PL-Unit: " + unit.name());
    List<TestResult> results =
        new UnitRunner(machine, unit.moduleIn(machine.database), unit, false)
            .runAll(name -> names.isEmpty() || names.contains(name));
    for (TestResult result : results) {
      if (!result.message().isEmpty()) {
        String place = result.location() == null ? "" : result.location().fileAndLine() + ": ";
        say(
            machine,
            (result.status() == Status.FAILED ? "ERROR: " : "% ") + place + result.sentence());
      }
    }
    return results;
  }

  private static boolean summarize(Machine machine, List<TestResult> results) {
    say(machine, "% " + TestResult.summary(results));
    return results.stream().noneMatch(result -> result.status() == Status.FAILED);
  }

  private static void say(Machine machine, String line) {
    HeapTerm goal = Struct.of("writeln", Atom.of("user_error"), Atom.of(line));
    GoalSearch.once(machine, machine.database.library.system, goal);
  }
}
