/** A BDI agent in a match. Start with {@link AgentActor}. */
package dev.tactic.players.agents;
