package dev.tactic.grading.judge;

import dev.tactic.analysis.SeatResult;
import dev.tactic.analysis.assignment.Credit;
import dev.tactic.game.text.Numbers;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;

/**
 * How verdicts become points. The seats share the points equally, except that a seat which perfect
 * play fails too has no share.
 *
 * @param partial whether a refuted seat earns a part of its share
 */
public record Scoring(BigDecimal points, boolean partial) {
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

  /** Why a seat has the points that it has, where its verdict does not say. */
  String working(SeatResult seat, List<SeatResult> seats) {
    Double reliability = seat.reliability();
    if (seat.unavoidable()) {
      return "So this seat has no share of the points.";
    } else if (reliability == null || credit(seat) == 0 || seat.proved()) {
      return "";
    }
    String share = String.format(Locale.ROOT, "%.4f", reliability);
    return ("Partial credit: " + Numbers.percent(reliability) + " of its answers are right, so ")
        + (Credit.text(share(seat, seats)) + " x " + Credit.MOST_FOR_A_FAILURE + " x " + share)
        + ("^2 = " + Credit.text(earned(seat, seats)) + ".");
  }

  private double credit(SeatResult seat) {
    if (seat.proved()) {
      return 1;
    }
    Double reliability = seat.reliability();
    return partial && seat.refuted() && reliability != null
        ? Credit.MOST_FOR_A_FAILURE * reliability * reliability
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
