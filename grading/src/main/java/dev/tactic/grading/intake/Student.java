package dev.tactic.grading.intake;

/**
 * Whose submission it is.
 *
 * @param id Moodle's or Canvas's number for the student; empty in other layouts
 */
public record Student(String name, String id) {}
