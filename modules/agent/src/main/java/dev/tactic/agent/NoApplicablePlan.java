package dev.tactic.agent;

import dev.tactic.prolog.Term;

/** The cause of a goal's failure where no plan's trigger and guard held. */
public final class NoApplicablePlan extends RuntimeException {
  private static final long serialVersionUID = 1L;

  NoApplicablePlan(Term goal) {
    super("No plan applies to the goal " + goal, null, false, false);
  }
}
