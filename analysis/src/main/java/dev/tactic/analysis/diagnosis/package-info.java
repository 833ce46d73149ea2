/**
 * Explains a refutation, and never changes one. {@link dev.tactic.analysis.diagnosis.Oversight}
 * names what went wrong in the game.
 */
package dev.tactic.analysis.diagnosis;
