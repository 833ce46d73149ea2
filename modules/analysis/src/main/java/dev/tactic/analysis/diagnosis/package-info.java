/**
 * Explains a refutation, and never changes one. {@link dev.tactic.analysis.diagnosis.Oversight}
 * names what went wrong in the game, and {@link dev.tactic.analysis.diagnosis.CauseFinder} looks
 * for the cause in the program.
 */
package dev.tactic.analysis.diagnosis;
