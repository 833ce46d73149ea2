package dev.tactic.analysis.check;

import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.builtins.testing.TestResult;
import java.util.ArrayList;
import java.util.List;

/** What a {@link ProgramCheck} found. */
public record CheckReport(
    List<Diagnostic> diagnostics,
    List<Diagnostic> undefinedCalls,
    List<Diagnostic> slips,
    List<TestResult> tests) {
  /** The worst that was found. */
  public enum Finding {
    NOTHING,
    /**
     * A limit, or something that Tactic lacks, kept a directive, a call or a test from a verdict.
     */
    UNDECIDED,
    FAILED_TEST,
    /** A clause or directive was lost, or a call is undefined. */
    ERROR
  }

  /** The messages of loading, the undefined calls, and then the likely slips. */
  public List<Diagnostic> problems() {
    List<Diagnostic> all = new ArrayList<>(diagnostics);
    all.addAll(undefinedCalls);
    all.addAll(slips);
    return all;
  }

  public Finding worst() {
    List<Diagnostic> problems = problems();
    if (problems.stream().anyMatch(found -> found.isError() && !found.isUndecided())) {
      return Finding.ERROR;
    } else if (has(TestResult.Status.FAILED)) {
      return Finding.FAILED_TEST;
    }
    return has(TestResult.Status.UNDECIDED) || problems.stream().anyMatch(Diagnostic::isUndecided)
        ? Finding.UNDECIDED
        : Finding.NOTHING;
  }

  private boolean has(TestResult.Status status) {
    return tests.stream().anyMatch(test -> test.status() == status);
  }
}
