/**
 * The built-ins for terms, lists, sorting and gathering solutions. Start with {@link
 * StructureBuiltins}, a short example.
 */
package dev.tactic.prolog.builtins.terms;
