package dev.tactic.analysis.assignment;

import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One check's part of a mark.
 *
 * @param earned null where the check is undecided
 * @param working how a part of the points was worked out; empty where it is all or nothing
 * @param starterPasses whether the starter code alone passes this check
 */
public record CheckResult(
    WeightedCheck check,
    Finding finding,
    @Nullable BigDecimal earned,
    String working,
    boolean starterPasses) {

  public boolean passed() {
    return finding.status() == Finding.Status.PASSED;
  }

  /** The reason for the points, as every view gives it. */
  public String message() {
    return working.isEmpty() ? finding.message() : finding.message() + " " + working;
  }

  /** The result of a check that could not be tried. */
  public static CheckResult untried(WeightedCheck check, String why) {
    return Credit.of(check, Finding.untried(check, why), null, false);
  }

  /** Null until every check has its points. */
  public static @Nullable BigDecimal score(List<CheckResult> results) {
    return results.stream().anyMatch(result -> result.earned == null) ? null : earnedSoFar(results);
  }

  public static BigDecimal earnedSoFar(List<CheckResult> results) {
    return results.stream()
        .map(CheckResult::earned)
        .filter(Objects::nonNull)
        .reduce(BigDecimal.ZERO, BigDecimal::add);
  }
}
