/**
 * The tracer: {@code trace/0}, spy points and the ports of Byrd's box model. It interprets stored
 * clauses, so the solver pays nothing for it. Start with {@link Tracer}.
 */
package dev.tactic.prolog.builtins.debugging;
