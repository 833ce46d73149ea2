package dev.tactic.prolog.inspection;

import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Snapshot;
import dev.tactic.prolog.builtins.testing.ForeignUnit;
import dev.tactic.prolog.builtins.testing.TestResult;
import dev.tactic.prolog.builtins.testing.TestUnit;
import dev.tactic.prolog.builtins.testing.UnitRunner;
import dev.tactic.prolog.database.Clause;
import dev.tactic.prolog.machine.Machine;
import java.util.ArrayList;
import java.util.List;

/** Runs unit tests from Java. Each test has the host's limits to itself. */
public final class UnitTests {
  private UnitTests() {}

  /** The units that the engine has loaded. They can be run against any other engine. */
  public static List<TestUnit> units(Engine engine) {
    return TestUnit.allOf(Inspector.machine(engine).database);
  }

  /** An error for each of the engine's tests whose options make no sense. */
  public static List<Diagnostic> faults(Engine engine) {
    List<Diagnostic> faults = new ArrayList<>();
    for (TestUnit unit : units(engine)) {
      faults.addAll(ForeignUnit.faults(Inspector.machine(engine), unit));
    }
    return faults;
  }

  /** A warning for each call in the engine's tests that Tactic cannot run. */
  public static List<Diagnostic> gaps(Engine engine) {
    return units(engine).stream()
        .flatMap(unit -> ForeignUnit.gaps(Inspector.machine(engine), unit).stream())
        .toList();
  }

  /** Runs the engine's own units, as {@code run_tests} does, and then undoes their changes. */
  public static List<TestResult> runOwn(Engine engine) {
    Machine machine = Inspector.machine(engine);
    Snapshot before = engine.snapshot();
    List<TestResult> results = new ArrayList<>();
    try {
      for (TestUnit unit : units(engine)) {
        results.addAll(
            new UnitRunner(machine, unit.moduleIn(machine.database), unit, true)
                .runAll(name -> true));
      }
    } finally {
      engine.restore(before);
    }
    return results;
  }

  /**
   * Runs a unit that was loaded elsewhere against a program, which can neither read its tests nor
   * redefine what they judge with. Each test starts from the state that the unit's setup left, and
   * the program's state is restored at the end.
   */
  public static List<TestResult> runAgainst(Engine program, TestUnit unit) {
    Machine machine = Inspector.machine(program);
    Snapshot before = program.snapshot();
    try {
      UnitRunner runner = new UnitRunner(machine, ForeignUnit.install(machine, unit), unit, true);
      if (runner.setUp()) {
        Snapshot ready = program.snapshot();
        for (Clause test : unit.tests()) {
          program.restore(ready);
          runner.run(test, name -> true);
        }
      }
      return runner.results();
    } finally {
      program.restore(before);
    }
  }
}
