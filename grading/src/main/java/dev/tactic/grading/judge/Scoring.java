package dev.tactic.grading.judge;

import dev.tactic.analysis.SeatResult;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;

/**
 * How verdicts become points. The seats share the points equally, except that a seat which perfect
 * play fails too has no share.
 *
 * @param partial whether a refuted seat earns a part of its share
 */
public record Scoring(BigDecimal points, boolean partial) {
  /** However rare its fault, a refuted seat stays clearly below a proved one. */
  private static final double MOST_FOR_REFUTED = 0.8;

  /** What one of these seats can earn. */
  public BigDecimal share(SeatResult seat, List<SeatResult> seats) {
    return portion(seat.unavoidable() ? 0 : 1, seats);
  }

  /** What one of these seats has earned. */
  public BigDecimal earned(SeatResult seat, List<SeatResult> seats) {
    return portion(credit(seat), seats);
  }

  /** What all have earned. It is rounded once, so full marks are exactly the points. */
  public BigDecimal total(List<SeatResult> seats) {
    return portion(seats.stream().mapToDouble(this::credit).sum(), seats);
  }

  /** As in {@code 50} or {@code 88.4}. */
  public static String text(BigDecimal score) {
    return score.stripTrailingZeros().toPlainString();
  }

  private double credit(SeatResult seat) {
    if (seat.proved()) {
      return 1;
    }
    Double reliability = seat.reliability();
    return partial && seat.refuted() && reliability != null
        ? MOST_FOR_REFUTED * reliability * reliability
        : 0;
  }

  private BigDecimal portion(double shares, List<SeatResult> seats) {
    long counted = Math.max(1, seats.stream().filter(seat -> !seat.unavoidable()).count());
    int decimals = Math.max(2, points.scale());
    return points
        .multiply(BigDecimal.valueOf(shares))
        .divide(BigDecimal.valueOf(counted), decimals, RoundingMode.HALF_UP);
  }
}
