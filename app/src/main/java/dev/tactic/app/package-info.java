/**
 * The {@code tactic} program: its entry point, and the table of its commands. Start with {@link
 * Main}.
 */
@NullMarked
package dev.tactic.app;

import org.jspecify.annotations.NullMarked;
