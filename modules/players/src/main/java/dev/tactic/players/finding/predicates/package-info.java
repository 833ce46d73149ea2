/**
 * Learns how a predicate that chooses is called. Start at {@link
 * dev.tactic.players.finding.predicates.PredicateProposer}.
 */
package dev.tactic.players.finding.predicates;
