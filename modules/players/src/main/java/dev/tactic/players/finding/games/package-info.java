/**
 * Learns how a program's own game is played. Start at {@link
 * dev.tactic.players.finding.games.GameProposer}.
 */
package dev.tactic.players.finding.games;
