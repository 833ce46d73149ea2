package dev.tactic.players.agents;

import dev.tactic.agent.Scope;
import dev.tactic.prolog.Term;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An agent's plan for the goal {@code move}.
 *
 * @param body what it does before it plays its cell, if anything
 */
public record MovePlan(Term why, Term guard, @Nullable Consumer<Scope> body) {}
