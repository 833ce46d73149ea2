/** Plays a game that has been learnt, and checks each ply. Start with {@link Referee}. */
package dev.tactic.players.keyboard.play;
