package dev.tactic.prolog.builtins.testing;

import dev.tactic.prolog.builtins.debugging.Tracer;
import dev.tactic.prolog.builtins.support.ClauseVariables;
import dev.tactic.prolog.builtins.support.ErrorText;
import dev.tactic.prolog.builtins.testing.TestResult.Status;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.database.Clause;
import dev.tactic.prolog.database.Module;
import dev.tactic.prolog.errors.CallSite;
import dev.tactic.prolog.errors.PrologError;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.solver.GoalSearch;
import dev.tactic.prolog.syntax.TermWriter;
import dev.tactic.prolog.syntax.WriteOptions;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A fresh instance of a test, or of a unit's header. Its outcome is judged here, and never by
 * Prolog code that the program could replace.
 */
final class TestCase {
  private static final WriteOptions BRIEF = WriteOptions.ANSWER.withMaxLength(200);

  private final Machine machine;
  private final Module module;
  private final String unit;
  private final Clause clause;
  private final HeapTerm body;
  private final TestOptions options;
  private final IdentityHashMap<Var, String> names = new IdentityHashMap<>();
  private final String name;

  /** The values that {@code forall} has given, or nothing. */
  private String instance = "";

  TestCase(Machine machine, Module module, String unit, Clause clause) {
    this.machine = machine;
    this.module = module;
    this.unit = unit;
    this.clause = clause;
    Struct whole = (Struct) clause.instantiate(machine.bindings);
    Struct head = clause.isFact() ? whole : (Struct) whole.arg(0);
    body = clause.isFact() ? Atom.TRUE : whole.arg(1);
    options = new TestOptions(machine, head);
    ClauseVariables.of(clause, whole).forEach((text, variable) -> names.put(variable, text));
    name = text(head.arg(0));
  }

  String name() {
    return name;
  }

  TestResult result(Status status, String message) {
    return new TestResult(unit, name + instance, clause.location(), status, message, false);
  }

  private TestResult setAside(String message) {
    return new TestResult(unit, name + instance, clause.location(), Status.SKIPPED, message, true);
  }

  /** Runs the test, once for each answer of its {@code forall}. */
  void run(Consumer<TestResult> results) {
    HeapTerm generator = options.get("forall");
    if (generator == null || options.fault != null || options.get("blocked") != null) {
      results.accept(runOnce());
      return;
    }
    GoalSearch cases = new GoalSearch(machine, module, generator);
    try {
      boolean any = false;
      while (cases.next()) {
        any = true;
        instance = " with " + boundVariables();
        results.accept(runOnce());
      }
      if (!any) {
        results.accept(result(Status.SKIPPED, "its forall has no case"));
      }
    } catch (PrologError error) {
      instance = "";
      results.accept(result(Status.FAILED, "its forall raised " + describe(error)));
    } finally {
      cases.close(false);
    }
  }

  private String boundVariables() {
    List<String> bound =
        names.entrySet().stream()
            .filter(variable -> !(variable.getKey().deref() instanceof Var))
            .map(variable -> variable.getValue() + " = " + text(variable.getKey()))
            .sorted()
            .toList();
    return String.join(", ", bound);
  }

  private TestResult runOnce() {
    TestResult result = prepare();
    if (result != null) {
      return result;
    }
    String goal = text(body);
    try {
      result = judge(goal);
    } catch (PrologError error) {
      result = judgeError(goal, error);
    }
    cleanUp();
    HeapTerm fixme = options.get("fixme");
    return fixme == null ? result : setAside("marked fixme: " + plain(fixme));
  }

  /** Runs the condition and the setup. Returns the result if the body is not to run. */
  @Nullable TestResult prepare() {
    if (clause.location() != null) {
      machine.locateAt(clause.location());
    }
    HeapTerm blocked = options.get("blocked");
    if (options.fault != null) {
      return result(Status.FAILED, options.fault);
    } else if (blocked != null) {
      return setAside("blocked: " + plain(blocked));
    }
    try {
      if (!holds("condition")) {
        return result(Status.SKIPPED, "its condition is false");
      }
      return holds("setup") ? null : result(Status.FAILED, "its setup failed");
    } catch (PrologError error) {
      return result(Status.FAILED, "its condition or setup raised " + describe(error));
    }
  }

  void cleanUp() {
    try {
      holds("cleanup");
    } catch (PrologError ignored) {
      // As in SWI-Prolog, a cleanup does not change the outcome.
    }
  }

  private boolean holds(String option) {
    HeapTerm goal = options.get(option);
    return goal == null || GoalSearch.once(machine, module, goal);
  }

  private TestResult judge(String goal) {
    String expected = text(options.expected);
    if (options.expectation == TestOptions.Expectation.ALL
        || options.expectation == TestOptions.Expectation.SET) {
      return judgeAll(goal, expected, (Struct) options.expected);
    }
    GoalSearch search = new GoalSearch(machine, module, Tracer.goalFor(machine, module, body));
    boolean solved = false;
    boolean open;
    try {
      solved = search.next();
      open = search.mayHaveMore();
    } finally {
      search.close(solved);
    }
    if (options.expectation == TestOptions.Expectation.FAIL) {
      return solved ? failed(goal + " should fail, but succeeded") : result(Status.PASSED, "");
    } else if (options.expectation == TestOptions.Expectation.THROWS) {
      return failed(
          goal + " should raise " + expected + (solved ? ", but succeeded" : ", but failed"));
    } else if (!solved) {
      return failed(goal + " failed");
    } else if (!GoalSearch.once(machine, module, options.expected)) {
      String found =
          TestOptions.isComparison(options.expected)
              ? text(((Struct) options.expected).arg(0))
              : boundVariables();
      return failed(goal + " should give " + expected + ", but gave " + found);
    }
    return result(
        Status.PASSED,
        open && !options.nondet
            ? "it leaves a choice point; if that is meant, mark it nondet"
            : "");
  }

  private TestResult judgeAll(String goal, String expected, Struct comparison) {
    HeapTerm answers = machine.fresh();
    HeapTerm wanted = comparison.arg(1);
    GoalSearch.once(machine, module, Struct.of("findall", comparison.arg(0), body, answers));
    if (options.expectation == TestOptions.Expectation.SET) {
      answers = sorted(answers);
      wanted = sorted(wanted);
    }
    return inLibrary(Struct.of("maplist", comparison.name(), wanted, answers))
        ? result(Status.PASSED, "")
        : failed(goal + " should have the answers " + expected + ", but has " + text(answers));
  }

  private HeapTerm sorted(HeapTerm list) {
    HeapTerm sorted = machine.fresh();
    inLibrary(Struct.of("sort", list, sorted));
    return sorted;
  }

  private TestResult judgeError(String goal, PrologError error) {
    if (options.expectation == TestOptions.Expectation.THROWS) {
      return inLibrary(Struct.of("subsumes_term", options.expected, error.term()))
          ? result(Status.PASSED, "")
          : failed(
              goal
                  + " should raise "
                  + text(options.expected)
                  + ", but raised "
                  + text(error.term()));
    }
    if (error.term().deref() instanceof Struct ball
        && ball.is("error", 2)
        && ball.arg(0).deref() instanceof Struct assertion
        && assertion.is("assertion_failed", 1)
        && assertion.arg(0).deref() instanceof Struct qualified
        && qualified.is(":", 2)) {
      return failed("the assertion " + text(qualified.arg(1)) + " failed");
    }
    return failed(goal + " raised " + describe(error));
  }

  private boolean inLibrary(HeapTerm goal) {
    return GoalSearch.once(machine, machine.database.library.system, goal);
  }

  private TestResult failed(String message) {
    return result(Status.FAILED, message);
  }

  private String describe(PrologError error) {
    CallSite site = error.site();
    String place =
        site == null || site.location() == null || site.location().equals(clause.location())
            ? ""
            : " at " + site.location().fileAndLine();
    String message = ErrorText.describe(machine, error.term());
    return "an error" + place + ": " + message.replace(module.name.name + ":", "");
  }

  private String text(HeapTerm term) {
    return TermWriter.write(term, machine.dialect().operators(), BRIEF.withVariableNames(names));
  }

  private String plain(HeapTerm term) {
    return TermWriter.write(
        term, machine.dialect().operators(), WriteOptions.WRITE.withMaxLength(200));
  }
}
