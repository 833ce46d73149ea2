package dev.tactic.players.agents;

import dev.tactic.prolog.Location;
import dev.tactic.prolog.Term;

/**
 * An agent's plan for the goal {@code move}.
 *
 * @param source where the agent's listing has it
 */
public record MovePlan(Term why, Term guard, Location source) {}
