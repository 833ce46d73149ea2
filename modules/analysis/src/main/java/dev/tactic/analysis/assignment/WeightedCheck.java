package dev.tactic.analysis.assignment;

import java.math.BigDecimal;

/**
 * One {@code check} of an assignment.
 *
 * @param name the teacher's name for it, or else the requirement as the file has it
 */
public record WeightedCheck(String name, Requirement requirement, BigDecimal points) {}
