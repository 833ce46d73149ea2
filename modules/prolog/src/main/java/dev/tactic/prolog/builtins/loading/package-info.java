/** Loads files and modules, and runs their directives. Start with {@link Loader}. */
package dev.tactic.prolog.builtins.loading;
