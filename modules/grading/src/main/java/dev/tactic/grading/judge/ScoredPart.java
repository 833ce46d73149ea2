package dev.tactic.grading.judge;

import dev.tactic.analysis.SeatResult;
import dev.tactic.analysis.Verdict;
import dev.tactic.analysis.assignment.CheckResult;
import dev.tactic.analysis.assignment.Finding;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A part of a score with its reason: a check of the assignment, or without one a seat. Feedback,
 * Gradescope and JUnit each have a section or a test for it.
 *
 * @param title what it asks, for a student
 * @param earned null where it is undecided
 * @param working how the points came about, where the verdict alone does not say
 */
public record ScoredPart(
    String name,
    String title,
    Finding finding,
    Standing standing,
    @Nullable BigDecimal earned,
    BigDecimal points,
    String working,
    boolean starterPasses) {

  static ScoredPart of(CheckResult result) {
    return new ScoredPart(
        result.check().name(),
        result.check().requirement().description(),
        result.finding(),
        Standing.of(result.finding()),
        result.earned(),
        result.check().points(),
        result.working(),
        result.starterPasses());
  }

  static ScoredPart of(SeatResult seat, List<SeatResult> seats, Scoring scoring) {
    return new ScoredPart(
        "As " + seat.seat() + ": " + seat.goal(),
        "As " + seat.seat(),
        Finding.of(seat),
        Standing.of(seat),
        seat.verdict() == Verdict.UNDECIDED ? null : scoring.earned(seat, seats),
        scoring.share(seat, seats),
        scoring.working(seat, seats),
        false);
  }
}
