package dev.tactic.analysis.assignment;

import dev.tactic.analysis.Monitor;
import dev.tactic.analysis.check.ProgramCheck;
import dev.tactic.game.text.Numbers;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.Program;
import dev.tactic.players.SeededHost;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.builtins.testing.TestResult;
import dev.tactic.prolog.builtins.testing.TestUnit;
import dev.tactic.prolog.inspection.UnitTests;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs one of the assignment's units against a submission. */
final class UnitTrial {
  private static final int MOST_FAILURES_TOLD = 3;

  private UnitTrial() {}

  static Finding finding(Assignment assignment, TestUnit unit, Program program, Monitor monitor) {
    // The tests may call what the submission may not. A file is trusted so by being a starter.
    List<Source> starters = new ArrayList<>(program.starters());
    starters.add(new Source(unit.location().file(), "", ""));
    Host host = new SeededHost(0, monitor::cancelled);
    try {
      Program tested = program.withStarters(starters).withAdapters(List.of());
      Engine engine = new ProgramCheck(tested, assignment.board(), host).engine();
      return finding(unit, UnitTests.runAgainst(engine, unit));
    } catch (MoveFailure | Stopped stopped) {
      return Finding.undecided(String.valueOf(stopped.getMessage()), null);
    }
  }

  private static Finding finding(TestUnit unit, List<TestResult> all) {
    // A submission can cause a test to be skipped, so only those that the teacher set aside are.
    List<TestResult> results = all.stream().filter(result -> !result.setAside()).toList();
    List<TestResult> open = withStatus(results, TestResult.Status.UNDECIDED);
    List<TestResult> failed = withStatus(results, TestResult.Status.FAILED);
    failed.addAll(withStatus(results, TestResult.Status.SKIPPED));
    String tests = Numbers.counted(results.size(), "test");
    if (!failed.isEmpty()) {
      List<String> message =
          new ArrayList<>(List.of("It fails " + failed.size() + " of " + tests + "."));
      failed.stream().limit(MOST_FAILURES_TOLD).map(UnitTrial::sentence).forEach(message::add);
      return new Finding(
          Finding.Status.FAILED, String.join(" ", message), share(results), null, null, null);
    } else if (!open.isEmpty()) {
      return Finding.undecided(sentence(open.get(0)), null);
    }
    return results.isEmpty()
        ? Finding.undecided("The unit " + unit.name() + " ran no test", null)
        : Finding.passed("It passes " + (results.size() == 1 ? "its " : "all ") + tests + ".");
  }

  /** Each written test counts once, however many cases a submission's answers give its forall. */
  private static double share(List<TestResult> results) {
    Map<String, Boolean> passed = new HashMap<>();
    for (TestResult result : results) {
      passed.merge(
          String.valueOf(result.location()),
          result.status() == TestResult.Status.PASSED,
          Boolean::logicalAnd);
    }
    return (double) passed.values().stream().filter(each -> each).count() / passed.size();
  }

  private static List<TestResult> withStatus(List<TestResult> results, TestResult.Status status) {
    return new ArrayList<>(results.stream().filter(result -> result.status() == status).toList());
  }

  private static String sentence(TestResult result) {
    return Finding.sentence("Test " + result.name() + ": " + result.message());
  }
}
