package dev.tactic.players.plans;

import dev.tactic.prolog.Location;
import org.jspecify.annotations.Nullable;

/**
 * A plan, or a clause of the predicate that picks a program's move.
 *
 * @param obstacle why a plan runs in the engine although compiling was asked for
 */
public record Alternative(String name, @Nullable Location source, @Nullable String obstacle) {}
