/**
 * What every proposer gives the policy. Start at {@link
 * dev.tactic.players.finding.proposals.Proposal}.
 */
package dev.tactic.players.finding.proposals;
