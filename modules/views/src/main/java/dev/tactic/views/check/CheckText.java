package dev.tactic.views.check;

import dev.tactic.analysis.check.CheckReport;
import dev.tactic.game.text.Numbers;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.builtins.testing.TestResult;
import dev.tactic.views.text.Style;
import dev.tactic.views.text.StyledLine;
import java.util.ArrayList;
import java.util.List;

/** A check's tests and totals, for a person. The problems themselves are shown as diagnostics. */
public final class CheckText {
  private static final int MOST_TESTS = 50;

  private CheckText() {}

  /** A line for each test that has something to say. */
  public static List<StyledLine> tests(CheckReport report) {
    List<TestResult> told =
        report.tests().stream().filter(test -> !test.message().isEmpty()).toList();
    List<StyledLine> lines = new ArrayList<>();
    for (TestResult test : told.subList(0, Math.min(told.size(), MOST_TESTS))) {
      String place = test.location() == null ? "" : test.location() + ": ";
      StyledLine line = StyledLine.of(Style.STRONG, place);
      switch (test.status()) {
        case PASSED -> line.add("note: ");
        case FAILED -> line.add(Style.BAD, "failed: ");
        case SKIPPED -> line.add("skipped: ");
        case UNDECIDED -> line.add(Style.DOUBT, "undecided: ");
      }
      lines.add(line.add(test.sentence()));
    }
    if (told.size() > MOST_TESTS) {
      lines.add(StyledLine.of("More tests follow, and are not shown."));
    }
    return lines;
  }

  /** As in {@code mine.pl: 1 undefined call. 2 tests: 1 passed, 1 failed.} */
  public static StyledLine summary(String file, CheckReport report) {
    List<String> counts = new ArrayList<>();
    count(counts, report.diagnostics(), Diagnostic.Severity.ERROR, "load error");
    count(counts, report.undefinedCalls(), Diagnostic.Severity.ERROR, "undefined call");
    count(counts, report.problems(), Diagnostic.Severity.WARNING, "warning");
    String problems =
        counts.isEmpty() ? "it loads, and every call is defined" : String.join(", ", counts);
    Style style =
        switch (report.worst()) {
          case NOTHING -> Style.GOOD;
          case UNDECIDED -> Style.DOUBT;
          case FAILED_TEST, ERROR -> Style.BAD;
        };
    return StyledLine.of(style, file + ": " + problems + ". " + TestResult.summary(report.tests()));
  }

  private static void count(
      List<String> counts, List<Diagnostic> found, Diagnostic.Severity severity, String noun) {
    long count = found.stream().filter(each -> each.severity() == severity).count();
    if (count > 0) {
      counts.add(Numbers.counted(count, noun));
    }
  }
}
