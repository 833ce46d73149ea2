/** The built-ins for atoms, strings and characters. Start with {@link ConversionBuiltins}. */
package dev.tactic.prolog.builtins.text;
