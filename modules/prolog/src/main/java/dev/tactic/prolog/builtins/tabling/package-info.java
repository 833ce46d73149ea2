/** Tabling. Start with {@link TablingBuiltins}. */
package dev.tactic.prolog.builtins.tabling;
