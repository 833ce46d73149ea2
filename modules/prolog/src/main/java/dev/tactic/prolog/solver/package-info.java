/** Runs instructions: calls, backtracking, cuts and exceptions. Start with {@link Interpreter}. */
package dev.tactic.prolog.solver;
