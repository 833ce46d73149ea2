package dev.tactic.players.agents;

import static dev.tactic.agent.Logic.atom;
import static dev.tactic.agent.Logic.term;
import static dev.tactic.players.BoardLogic.ME;

import dev.tactic.agent.Agent;
import dev.tactic.agent.Logic;
import dev.tactic.agent.Plan;
import dev.tactic.agent.Scope;
import dev.tactic.agent.Trigger;
import dev.tactic.prolog.Rule;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.ToLongFunction;

/** A strategy's rules and plans for one board, from which its BDI agent is put together. */
public record PlayingAgent(String name, List<Rule> rules, List<MovePlan> moves) {
  private static final Trigger MOVE = new Trigger(Trigger.Kind.GOAL_ADOPTED, atom("move"));

  public PlayingAgent {
    rules = List.copyOf(rules);
    moves = List.copyOf(moves);
  }

  /**
   * The agent. Its turn is an event: it thinks, and then pursues the goal {@code move}.
   *
   * @param think how many milliseconds to think
   * @param play the body of each plan for {@code move}
   */
  Agent build(ToLongFunction<Scope> think, BiConsumer<MovePlan, Scope> play) {
    Agent.Builder agent = Agent.named(name).expects("turn", 1).expects("distracted", 1);
    rules.forEach(agent::believes);
    agent.plan(
        Plan.onBeliefAdded(term("turn", ME))
            .when(term("me", ME))
            .waitFor(think)
            .achieve(MOVE.term()));
    for (MovePlan move : moves) {
      agent.plan(Plan.onGoal(MOVE.term()).when(move.guard()).run(it -> play.accept(move, it)));
    }
    return agent.build();
  }

  /** How many of the built agent's beliefs have a body. */
  public int ruleCount() {
    return (int) idle().beliefs().stream().filter(rule -> !rule.body().equals(Logic.TRUE)).count();
  }

  /** How many of the built agent's plans are for the goal {@code move}. */
  public int planCount() {
    return (int) idle().plans().stream().filter(plan -> plan.trigger().equals(MOVE)).count();
  }

  private Agent idle() {
    return build(scope -> 0, (move, scope) -> {});
  }
}
