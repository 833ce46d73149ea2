package dev.tactic.prolog.errors;

import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Location;
import org.jspecify.annotations.Nullable;

/**
 * A goal in the program's own clauses: where it is written, and in which predicate, unless it is a
 * directive.
 */
public record CallSite(@Nullable Location location, @Nullable Indicator predicate) {}
