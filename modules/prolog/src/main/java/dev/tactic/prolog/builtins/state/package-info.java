/**
 * The built-ins that read or change a program's clauses, flags and global variables. Start with
 * {@link DatabaseBuiltins}.
 */
package dev.tactic.prolog.builtins.state;
