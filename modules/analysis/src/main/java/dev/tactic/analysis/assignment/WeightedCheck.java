package dev.tactic.analysis.assignment;

import java.math.BigDecimal;

/**
 * One {@code check} of an assignment.
 *
 * @param name the teacher's name for it, or else the requirement as the file has it
 * @param hidden whether students are not to see it before they get their marks
 */
public record WeightedCheck(
    String name, Requirement requirement, BigDecimal points, boolean hidden) {
  public boolean byHand() {
    return requirement instanceof Requirement.ByHand;
  }

  /** What it asks, for a student. */
  public String title() {
    return byHand() ? name + " (marked by hand)" : requirement.description();
  }
}
