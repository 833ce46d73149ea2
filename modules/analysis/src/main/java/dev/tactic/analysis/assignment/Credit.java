package dev.tactic.analysis.assignment;

import dev.tactic.game.text.Numbers;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** How a finding becomes points. */
public final class Credit {
  /** However rare its fault, what is refuted stays clearly below what is proved. */
  public static final double MOST_FOR_A_FAILURE = 0.8;

  private Credit() {}

  /** As in {@code 50} or {@code 88.4}. */
  public static String text(BigDecimal points) {
    return points.signum() == 0 ? "0" : points.stripTrailingZeros().toPlainString();
  }

  /**
   * All of the points or none; with {@code partial}, a failure earns 0.8 (r² - s²) / (1 - s²) of
   * them, where r is its share of right answers and s that of the starter code alone.
   */
  static CheckResult of(
      WeightedCheck check, Finding finding, @Nullable Finding starter, boolean partial) {
    boolean starterPasses = starter != null && starter.status() == Finding.Status.PASSED;
    if (finding.status() != Finding.Status.FAILED) {
      BigDecimal earned =
          finding.status() == Finding.Status.PASSED || check.points().signum() == 0
              ? check.points()
              : null;
      return new CheckResult(check, finding, earned, "", starterPasses);
    }
    if (!partial || finding.share() == 0) {
      return new CheckResult(check, finding, BigDecimal.ZERO, "", starterPasses);
    }
    double own = thousandths(finding.share());
    double given =
        starter != null && starter.status() == Finding.Status.FAILED
            ? thousandths(starter.share())
            : 0;
    double part = MOST_FOR_A_FAILURE * Math.max(0, own * own - given * given) / (1 - given * given);
    BigDecimal earned =
        BigDecimal.valueOf(Math.round(100 * part * check.points().doubleValue()), 2);
    return new CheckResult(
        check, finding, earned, working(check, own, given, earned), starterPasses);
  }

  /** A share as the working shows it, so that a student's calculator agrees. It stays below 1. */
  private static double thousandths(double share) {
    return Math.min(999, Math.round(share * 1000)) / 1000.0;
  }

  private static String working(WeightedCheck check, double own, double given, BigDecimal earned) {
    String right = "Partial credit: " + Numbers.percent(own) + " of its answers are right";
    if (given > 0 && own <= given) {
      return right + ", no more than the starter code's " + Numbers.percent(given) + ", so none.";
    }
    String squares =
        given == 0
            ? squared(own)
            : "(" + squared(own) + " - " + squared(given) + ") / (1 - " + squared(given) + ")";
    return right
        + (given == 0 ? "" : ", and " + Numbers.percent(given) + " of the starter code's")
        + (", so " + text(check.points()) + " x " + MOST_FOR_A_FAILURE + " x " + squares)
        + (" = " + text(earned) + ".");
  }

  private static String squared(double share) {
    return text(BigDecimal.valueOf(Math.round(share * 1000), 3)) + "^2";
  }
}
