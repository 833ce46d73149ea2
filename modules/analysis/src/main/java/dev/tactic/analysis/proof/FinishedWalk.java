package dev.tactic.analysis.proof;

import dev.tactic.analysis.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * One finished walk.
 *
 * @param samples the runs that it made where the outcomes could not be enumerated
 * @param stop why it ended early
 */
record FinishedWalk(
    InitialStates starts,
    int samples,
    Examiner examiner,
    WalkCounters counters,
    @Nullable EarlyStop stop) {
  /** The weightiest fault that counts against the seat. */
  @Nullable Counterexample refutation(BudgetedSolver solver) {
    for (Counterexample finding : examiner.findings.values()) {
      if (!finding.isAboutTheResult()
          || !Boolean.TRUE.equals(
              solver.unavoidable(counters.settings.mark(), counters.settings.goal()))) {
        return finding;
      }
    }
    return null;
  }

  /** A lost game, or else one that was not won. */
  @Nullable Counterexample badResult() {
    Counterexample loss = examiner.findings.get(Verdict.LOSES);
    return loss != null ? loss : examiner.findings.get(Verdict.MISSES_WIN);
  }

  /** Whether the seat must not be asked again. */
  boolean endsTheSeat() {
    return stop != null
        && stop.kind() != EarlyStop.Kind.ENOUGH
        && stop.kind() != EarlyStop.Kind.SAMPLED;
  }
}
