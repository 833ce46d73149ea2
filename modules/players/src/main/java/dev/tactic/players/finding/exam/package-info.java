/**
 * The positions and games that every proposed entry is put to. Start at {@link
 * dev.tactic.players.finding.exam.Exam}.
 */
package dev.tactic.players.finding.exam;
