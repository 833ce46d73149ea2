/** Types lines into a running program, from any earlier moment. Start with {@link Terminal}. */
package dev.tactic.players.keyboard.terminal;
