package dev.tactic.prolog.builtins.testing;

import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.builtins.testing.TestResult.Status;
import dev.tactic.prolog.database.Clause;
import dev.tactic.prolog.database.Module;
import dev.tactic.prolog.machine.Machine;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Runs a unit: its setup, its tests in order, and its cleanup. */
public final class UnitRunner {
  private final Machine machine;
  private final Module module;
  private final TestUnit unit;
  private final boolean separateQueries;
  private final List<TestResult> results = new ArrayList<>();

  /**
   * Readies a unit whose helpers are in the module.
   *
   * @param separateQueries whether each test is a query with limits of its own, whose stop is its
   *     result; if not, they are part of the running query
   */
  public UnitRunner(Machine machine, Module module, TestUnit unit, boolean separateQueries) {
    this.machine = machine;
    this.module = module;
    this.unit = unit;
    this.separateQueries = separateQueries;
  }

  /** Runs the unit's condition and setup, and returns whether its tests may run. */
  public boolean setUp() {
    perform(
        unit.header(),
        header -> {
          TestResult obstacle = header.prepare();
          if (obstacle != null) {
            results.add(obstacle);
          }
        });
    return results.isEmpty();
  }

  public void run(Clause test, Predicate<String> wanted) {
    perform(
        test,
        instance -> {
          if (wanted.test(instance.name())) {
            instance.run(results::add);
          }
        });
  }

  /** Runs the whole unit, but only the tests of the wanted names. They share the database. */
  public List<TestResult> runAll(Predicate<String> wanted) {
    if (setUp()) {
      unit.tests().forEach(test -> run(test, wanted));
      perform(unit.header(), TestCase::cleanUp);
    }
    return results();
  }

  public List<TestResult> results() {
    return List.copyOf(results);
  }

  private void perform(Clause clause, Consumer<TestCase> work) {
    if (!separateQueries) {
      work.accept(new TestCase(machine, module, unit.name(), clause));
      return;
    }
    machine.begin(false);
    try {
      TestCase test = new TestCase(machine, module, unit.name(), clause);
      try {
        work.accept(test);
      } catch (Stopped stop) {
        results.add(test.result(statusAfter(stop), stop.getMessage()));
      }
    } finally {
      machine.bindings.undoTo(0);
      machine.end();
    }
  }

  private static Status statusAfter(Stopped stop) {
    return switch (stop.reason()) {
      case INFERENCES, MEMORY, UNSUPPORTED -> Status.UNDECIDED;
      case HALT, INPUT, FORBIDDEN -> Status.FAILED;
      case INTERRUPTED -> throw stop;
    };
  }
}
