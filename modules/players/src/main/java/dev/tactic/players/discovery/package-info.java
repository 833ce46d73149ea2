/**
 * Finds the way into a program: a convention, an adapter, its own game, or a predicate that
 * chooses. Start at {@link dev.tactic.players.discovery.PlayerFinder}, which decides among those;
 * {@link dev.tactic.players.discovery.PredicateFinder} does the search for a predicate.
 */
package dev.tactic.players.discovery;
