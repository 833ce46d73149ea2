/**
 * Hands the engine its built-in predicates. Start with {@link BuiltinGroup}, which lists the
 * classes and the Prolog files that define them.
 */
package dev.tactic.prolog.builtins;
