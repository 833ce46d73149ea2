package dev.tactic.analysis.repair;

/**
 * A general rule at a place in a program's order.
 *
 * @param slot how many of the program's own alternatives come before it
 */
record PlacedRule(GeneralRule rule, int slot) {}
