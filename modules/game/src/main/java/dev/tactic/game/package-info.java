/**
 * Boards, positions, the rules and the solver. Start with {@link Board} and {@link Position}, which
 * states when a game is won or drawn. {@link Notation} reads what people type, {@link Game}
 * referees one game, and {@link Solver} finds exact values.
 */
package dev.tactic.game;
