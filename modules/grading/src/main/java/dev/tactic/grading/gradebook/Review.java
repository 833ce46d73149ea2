package dev.tactic.grading.gradebook;

import java.math.BigDecimal;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One line of {@code reviews.csv}.
 *
 * @param place its file and line, for a message
 * @param score null where the teacher does not set the whole score
 * @param points by the check's name, those that the teacher gives
 */
public record Review(
    String place,
    String id,
    String student,
    @Nullable BigDecimal score,
    Map<String, BigDecimal> points,
    String comment) {}
