package dev.tactic.analysis.search;

import dev.tactic.prolog.Snapshot;

/**
 * All that a move depends on, besides the position and chance.
 *
 * @param start which of the {@link InitialStates} the game began from
 */
record SeatState(int start, Snapshot memory) {}
