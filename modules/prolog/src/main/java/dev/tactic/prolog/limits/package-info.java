/**
 * Counts inferences and memory, so that a limit is reached at the same point on every machine.
 * Start with {@link LimitMeter}.
 */
package dev.tactic.prolog.limits;
