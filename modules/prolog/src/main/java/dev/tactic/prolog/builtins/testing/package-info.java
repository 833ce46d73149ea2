/** Unit tests as SWI-Prolog's plunit has them. Start with {@link UnitRunner}. */
package dev.tactic.prolog.builtins.testing;
