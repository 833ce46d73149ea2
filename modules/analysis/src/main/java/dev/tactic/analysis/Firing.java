package dev.tactic.analysis;

import dev.tactic.prolog.Location;
import org.jspecify.annotations.Nullable;

/**
 * How often a plan, or a clause of the predicate that picks the move, was the one that chose.
 *
 * @param obstacle why a plan ran in the engine although compiling was on
 */
public record Firing(
    String name, @Nullable Location source, long count, @Nullable String obstacle) {}
