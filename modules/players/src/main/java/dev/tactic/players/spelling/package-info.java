/**
 * How programs write a board and name a cell. Start at {@link
 * dev.tactic.players.spelling.BoardLayout}.
 */
package dev.tactic.players.spelling;
