/** A Prolog program as a player. Start with {@link ProgramPlayer}, then {@link ProgramSeat}. */
package dev.tactic.players.program;
