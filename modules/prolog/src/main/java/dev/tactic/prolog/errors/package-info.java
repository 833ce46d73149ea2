/** The errors that a program can catch. Start with {@link Errors}. */
package dev.tactic.prolog.errors;
