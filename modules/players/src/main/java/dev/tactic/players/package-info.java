/**
 * Players and matches. Start with {@link Players}, which loads a {@link Program} or names a
 * built-in {@link Player}. A player takes a {@link Seat}, which gives a {@link Decision} for a
 * position. {@link Match} runs a game, and {@link GameAgent} is a player written in Java.
 */
package dev.tactic.players;
