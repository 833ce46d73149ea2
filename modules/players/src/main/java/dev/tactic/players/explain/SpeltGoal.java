package dev.tactic.players.explain;

import dev.tactic.players.seats.ChoosingPredicate;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;

/**
 * One goal of a run that has been spelt out as a single conjunction, from the entry down.
 *
 * @param goal with its variables renamed, so that no two clauses share one
 * @param clause where it is written
 * @param isHead whether it only unifies a call with the clause's head
 */
record SpeltGoal(Term goal, Rule clause, boolean isHead) {
  /** The goals by which the entry reaches one of the alternatives, and comes back. */
  static List<SpeltGoal> through(ProgramProbe probe, Rule alternative) {
    List<ChoosingPredicate.Step> route = probe.chooser().route();
    List<SpeltGoal> run = List.of(new SpeltGoal(probe.entry(), alternative, false));
    int call = 0;
    for (int level = 0; level <= route.size(); level++) {
      Rule clause = level < route.size() ? route.get(level).clause() : alternative;
      Term goal = ChoosingPredicate.unwrapped(run.get(call).goal());
      run = spliced(run, call, ofClause(goal, clause, level));
      call += level < route.size() ? 1 + route.get(level).index() : 0;
    }
    return run;
  }

  /** A call resolved with a clause: the unification with its head, then its body. */
  static List<SpeltGoal> ofClause(Term call, Rule clause, int level) {
    List<SpeltGoal> goals = new ArrayList<>();
    goals.add(new SpeltGoal(Term.of("=", call, renamed(clause.head(), level)), clause, true));
    for (Term goal : clause.conjuncts()) {
      goals.add(new SpeltGoal(renamed(goal, level), clause, false));
    }
    return goals;
  }

  /** The run, with these goals in place of one. */
  static List<SpeltGoal> spliced(List<SpeltGoal> run, int index, List<SpeltGoal> goals) {
    List<SpeltGoal> longer = new ArrayList<>(run.subList(0, index));
    longer.addAll(goals);
    longer.addAll(run.subList(index + 1, run.size()));
    return longer;
  }

  static List<Term> terms(List<SpeltGoal> run) {
    List<Term> terms = new ArrayList<>();
    run.forEach(step -> terms.add(step.goal()));
    return terms;
  }

  private static Term renamed(Term term, int level) {
    return term.substitute(variable -> Term.variable(variable.name() + GoalText.LEVEL + level));
  }
}
