package dev.tactic.grading.report;

import dev.tactic.grading.gradebook.ClassRow;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Objects;

/**
 * A class in a few numbers. Each student is in one of the first four.
 *
 * @param proved those with a score who lost no points
 * @param mean of the scores that were given, or a dash where there are none
 */
record ClassStatistics(
    long proved, long refuted, long unscored, long absent, long flagged, String mean) {
  static ClassStatistics of(List<ClassRow> rows, BigDecimal points) {
    List<BigDecimal> scores = rows.stream().map(ClassRow::score).filter(Objects::nonNull).toList();
    List<ClassRow> sent = rows.stream().filter(row -> row.entry().submitted()).toList();
    long unscored = sent.stream().filter(row -> row.score() == null).count();
    long refuted = sent.stream().filter(row -> lostPoints(row, points)).count();
    BigDecimal sum = scores.stream().reduce(BigDecimal.ZERO, BigDecimal::add);
    return new ClassStatistics(
        sent.size() - unscored - refuted,
        refuted,
        unscored,
        rows.size() - sent.size(),
        rows.stream().filter(ClassRow::inDoubt).count(),
        scores.isEmpty()
            ? "–"
            : sum.divide(BigDecimal.valueOf(scores.size()), 1, RoundingMode.HALF_UP)
                .toPlainString());
  }

  private static boolean lostPoints(ClassRow row, BigDecimal points) {
    BigDecimal score = row.score();
    return score != null && score.compareTo(points) < 0;
  }

  long submitted() {
    return proved + refuted + unscored;
  }
}
