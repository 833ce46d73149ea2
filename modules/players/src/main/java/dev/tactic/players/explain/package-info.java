/** Turns a proof into the reason for a move. Start with {@link ProofExplainer}. */
package dev.tactic.players.explain;
