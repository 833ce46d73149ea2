package dev.tactic.players.keyboard.play;

import dev.tactic.players.keyboard.terminal.Response;
import org.jspecify.annotations.Nullable;

/**
 * A move of the program that has been checked.
 *
 * @param thinking the response in which it was chosen; null after a game was called off
 */
public record Ply(int cell, GameState after, @Nullable Response thinking) {}
