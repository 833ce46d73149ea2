/**
 * Runs a guard once, for all positions together. Each solution comes with the condition under which
 * the engine would find it, so the engine's solutions in a position are those whose conditions
 * hold, in the same order. Whatever could throw, loop, draw or change state is never guessed at: it
 * yields a condition under which the engine must be asked. Start with {@link PartialEvaluator}.
 */
package dev.tactic.plancompiler.unfold;
