/**
 * The Prolog top level, for a person at a terminal or for queries from a pipe. Start with {@link
 * TopLevel}.
 */
@NullMarked
package dev.tactic.app.repl;

import org.jspecify.annotations.NullMarked;
