package dev.tactic.grading.gradebook;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * One line of {@code reviews.csv}.
 *
 * @param place its file and line, for a message
 * @param score null where the teacher only comments
 */
public record Review(
    String place, String id, String student, @Nullable BigDecimal score, String comment) {}
