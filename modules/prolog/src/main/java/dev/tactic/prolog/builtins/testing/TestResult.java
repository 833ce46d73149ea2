package dev.tactic.prolog.builtins.testing;

import dev.tactic.prolog.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How one test ended. A test with {@code forall} has a result for each case.
 *
 * @param message why it did not pass; for one that passed, a remark or nothing
 * @param setAside whether its author marked it {@code blocked} or {@code fixme}
 */
public record TestResult(
    String unit,
    String name,
    @Nullable Location location,
    Status status,
    String message,
    boolean setAside) {
  /** Only {@code FAILED} speaks against the program. */
  public enum Status {
    PASSED,
    FAILED,
    /** It is marked {@code blocked} or {@code fixme}, its condition is false, or it has no case. */
    SKIPPED,
    /** It reached a limit, or needs something that Tactic lacks. */
    UNDECIDED
  }

  /** As in {@code test mine:second: wrong answer}, without the location. */
  public String sentence() {
    return "test " + unit + ":" + name + ": " + message;
  }

  /** As in {@code 3 tests: 2 passed, 1 failed.} */
  public static String summary(List<TestResult> results) {
    List<String> counts = new ArrayList<>();
    for (Status status : Status.values()) {
      long count = results.stream().filter(result -> result.status == status).count();
      if (count > 0) {
        counts.add(count + " " + status.name().toLowerCase(Locale.ROOT));
      }
    }
    String tests = results.size() == 1 ? "1 test" : results.size() + " tests";
    return results.isEmpty() ? "No tests." : tests + ": " + String.join(", ", counts) + ".";
  }
}
