/**
 * Finds the way into a program: proposers offer entries, the exam scores them, and one policy
 * chooses. Start at {@link dev.tactic.players.finding.Policy}.
 */
package dev.tactic.players.finding;
