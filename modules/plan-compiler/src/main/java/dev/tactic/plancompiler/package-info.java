/**
 * Compiles the guards of a {@code plans} program, for one board and seat, into tests on bit masks.
 * {@code unfold} runs each guard for all positions at once, on the terms of {@code shape}. That
 * gives the conditions of {@code formula}, which {@code circuit} turns into tables. Start with
 * {@link CompiledPlans}.
 */
package dev.tactic.plancompiler;
