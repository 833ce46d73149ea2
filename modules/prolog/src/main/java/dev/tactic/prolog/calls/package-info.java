/**
 * Reads a loaded program without running it: who calls whom, and which calls have nothing to call.
 * Start with {@link CallGraph}.
 */
package dev.tactic.prolog.calls;
