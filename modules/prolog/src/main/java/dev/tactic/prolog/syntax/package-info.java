/** Reads and writes terms. Start with {@link TermReader} and {@link TermWriter}. */
package dev.tactic.prolog.syntax;
