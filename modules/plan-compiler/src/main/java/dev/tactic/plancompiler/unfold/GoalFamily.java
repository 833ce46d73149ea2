package dev.tactic.plancompiler.unfold;

import org.jspecify.annotations.Nullable;

/** A family of library predicates that the compiler can unfold by itself. */
interface GoalFamily {
  /**
   * The outcome, or null for a predicate or arguments that it does not know.
   *
   * @param predicate as in {@code member/2}
   */
  @Nullable SymbolicOutcome solve(String predicate, SymbolicCall call);
}
