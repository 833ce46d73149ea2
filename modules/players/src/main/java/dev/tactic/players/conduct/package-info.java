/**
 * Judges a program's own game apart from its strategy: its ends, and what it does with a bad move.
 * Start at {@link dev.tactic.players.conduct.ConductSurvey}.
 */
package dev.tactic.players.conduct;
