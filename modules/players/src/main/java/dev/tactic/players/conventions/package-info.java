/**
 * How each convention shows a program the position, and reads its move. Start with {@link
 * Protocol}.
 */
package dev.tactic.players.conventions;
