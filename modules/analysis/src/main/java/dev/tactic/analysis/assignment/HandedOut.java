package dev.tactic.analysis.assignment;

import dev.tactic.prolog.Location;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.syntax.TermReader;
import java.util.List;
import java.util.Objects;

/**
 * An assignment's text as students may have it: without the hidden checks, and the tests that only
 * those use.
 */
public final class HandedOut {
  private HandedOut() {}

  /**
   * The text of the assignment's file.
   *
   * @throws AssignmentError if it would have no check with points
   */
  public static Source text(Assignment assignment) {
    Source file = Objects.requireNonNull(assignment.file());
    List<WeightedCheck> shown =
        assignment.checks().stream().filter(check -> !check.hidden()).toList();
    if (shown.size() == assignment.checks().size()) {
      return file;
    }
    if (shown.stream().allMatch(check -> check.points().signum() == 0)) {
      throw new AssignmentError(
          new Location(file.name(), 1, 1),
          "every check with points is hidden, so a page has nothing to check");
    }
    StringBuilder kept = new StringBuilder();
    boolean inUnit = false;
    boolean keep = true;
    int from = 0;
    for (Statement said : Statement.allOf(file)) {
      String kind = said.indicator().equals(":-/1") ? said.arg(0).indicator() : said.indicator();
      if (kind.startsWith("begin_tests/")) {
        inUnit = true;
        String unit = said.arg(0).arg(0).name();
        keep =
            shown.stream()
                .anyMatch(
                    check ->
                        check.requirement() instanceof Requirement.PassesTests tests
                            && tests.unit().name().equals(unit));
      } else if (!inUnit) {
        keep =
            kind.startsWith("check/")
                ? shown.stream().anyMatch(check -> check.name().equals(said.arg(0).name()))
                : !kind.equals("hidden/1");
      }
      inUnit &= !kind.equals("end_tests/1");
      int to = end(file.text(), from);
      if (keep) {
        kept.append(file.text(), from, to);
      }
      from = to;
    }
    return new Source(file.name(), file.path(), kept + "\n");
  }

  /** Where the next statement ends. The comments above it and beside it go with it. */
  private static int end(String text, int from) {
    int stop = TermReader.endOfClause(text, from);
    int lineEnd = (text + "\n").indexOf('\n', stop);
    return text.substring(stop, lineEnd).strip().startsWith("%") ? lineEnd : stop;
  }
}
