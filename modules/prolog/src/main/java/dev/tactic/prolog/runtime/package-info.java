/** Puts the other packages behind the public interface. Start with {@link RunningEngine}. */
package dev.tactic.prolog.runtime;
