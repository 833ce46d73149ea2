/** Finds out how a game is started, and how it is played. Start with {@link GameSearch}. */
package dev.tactic.players.keyboard.learning;
