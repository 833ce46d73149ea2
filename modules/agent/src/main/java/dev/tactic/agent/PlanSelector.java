package dev.tactic.agent;

import dev.tactic.prolog.Term;
import java.util.Map;
import java.util.Optional;

/**
 * Selects the plan for a goal, in place of the first whose guard holds. It is AgentSpeak's option
 * selection function. If it throws, the goal fails.
 */
@FunctionalInterface
public interface PlanSelector {
  /** A plan, and the values that its variables start with. */
  record Selection(Plan plan, Map<String, Term> bindings) {}

  /** Nothing where no plan applies. */
  Optional<Selection> select(Term goal);
}
