/** Compiles clauses to instructions. Start with {@link ClauseCompiler}. */
package dev.tactic.prolog.compiler;
