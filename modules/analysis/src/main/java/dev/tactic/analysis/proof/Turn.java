package dev.tactic.analysis.proof;

import org.jspecify.annotations.Nullable;

/**
 * One of the seat's turns in a game.
 *
 * @param byChance whether the move drew a random number or read the clock
 * @param cell what the seat played, or 0 where it failed to
 * @param after the state that the move left, where the rest of the game depends on it
 */
public record Turn(
    long mine,
    long theirs,
    SeatState state,
    boolean byChance,
    int cell,
    @Nullable SeatState after) {}
