/**
 * Plays a program through its own game, as a person at the keyboard. Start with {@link OwnGame}.
 */
package dev.tactic.players.keyboard;
