/**
 * What the checker and the finders may ask of an engine, beyond its public interface. Start with
 * {@link Inspector}.
 */
package dev.tactic.prolog.inspection;
