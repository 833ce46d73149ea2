package dev.tactic.analysis.assignment;

import java.math.BigDecimal;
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
}
