/**
 * The commands that read and write only the terminal, and the options that they share. Start with
 * {@link VerifyCommand}.
 */
@NullMarked
package dev.tactic.app.command;

import org.jspecify.annotations.NullMarked;
