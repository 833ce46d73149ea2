package dev.tactic.agent;

import dev.tactic.agent.PlanSelector.Selection;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Term;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * An agent's plans, and the choice among them.
 *
 * @param selectors by goal, what selects its plan in place of the guards
 */
record PlanLibrary(List<Plan> plans, Map<Indicator, PlanSelector> selectors) {
  /**
   * The first plan whose trigger unifies with the event and whose guard then holds.
   *
   * @param term the event's term, with variables that no plan has
   * @throws RuntimeException whatever a guard or a selector throws
   */
  Optional<Selection> select(Trigger.Kind kind, Term term, BeliefBase beliefs) {
    Indicator about = Terms.indicator(term);
    PlanSelector selector = kind == Trigger.Kind.GOAL_ADOPTED ? selectors.get(about) : null;
    if (selector != null) {
      return selector.select(term);
    }
    for (Plan plan : plans) {
      if (plan.trigger().isAbout(kind, about)) {
        Term matches = Logic.equal(plan.trigger().term(), term);
        var solution = beliefs.solve(Logic.and(plan.premise(), matches, plan.guard()));
        if (solution.isPresent()) {
          return Optional.of(new Selection(plan, solution.get()));
        }
      }
    }
    return Optional.empty();
  }
}
