/**
 * Standard input and output, colour, progress and Ctrl-C, as every command uses them. Start with
 * {@link Console}.
 */
@NullMarked
package dev.tactic.app.terminal;

import org.jspecify.annotations.NullMarked;
