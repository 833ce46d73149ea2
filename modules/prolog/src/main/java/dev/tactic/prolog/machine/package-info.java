/**
 * The state of the abstract machine, and its instruction set. Start with {@link Machine} and {@link
 * Instruction}. The package {@code compiler} writes the instructions, and {@code solver} runs them.
 */
package dev.tactic.prolog.machine;
