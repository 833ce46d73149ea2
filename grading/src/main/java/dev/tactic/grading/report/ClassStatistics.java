package dev.tactic.grading.report;

import dev.tactic.grading.judge.Grade;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Objects;

/**
 * A class in a few numbers. Each student is in one of the first three.
 *
 * @param mean of the scores that were given, or a dash where there are none
 */
record ClassStatistics(long proved, long refuted, long unscored, long flagged, String mean) {
  static ClassStatistics of(List<Grade> grades) {
    List<BigDecimal> scores = grades.stream().map(Grade::score).filter(Objects::nonNull).toList();
    long refuted =
        grades.stream().filter(grade -> grade.score() != null && isRefuted(grade)).count();
    BigDecimal sum = scores.stream().reduce(BigDecimal.ZERO, BigDecimal::add);
    return new ClassStatistics(
        scores.size() - refuted,
        refuted,
        grades.size() - scores.size(),
        grades.stream().filter(Grade::flagged).count(),
        scores.isEmpty()
            ? "–"
            : sum.divide(BigDecimal.valueOf(scores.size()), 1, RoundingMode.HALF_UP)
                .toPlainString());
  }

  private static boolean isRefuted(Grade grade) {
    return grade.seats().stream()
        .anyMatch(
            seat ->
                seat.standing() == Grade.Standing.BEATEN
                    || seat.standing() == Grade.Standing.BROKEN);
  }
}
