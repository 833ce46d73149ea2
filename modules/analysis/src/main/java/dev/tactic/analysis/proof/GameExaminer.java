package dev.tactic.analysis.proof;

import dev.tactic.analysis.Goal;
import dev.tactic.analysis.Verdict;
import dev.tactic.game.Mark;

/** Judges the games from the empty board, for {@code never-loses} and {@code wins}. */
final class GameExaminer extends Examiner {
  /** How far the search for a weightier fault goes, once a lesser one is known. */
  static final long MOST_POSITIONS_AFTER_A_FAULT = 2_000_000;

  private final Goal goal;
  private final Mark seat;
  private final BudgetedSolver solver;
  private boolean lost;
  private boolean drawn;
  private boolean settled;

  GameExaminer(SearchSettings settings, BudgetedSolver solver) {
    this.goal = settings.goal();
    this.seat = settings.mark();
    this.solver = solver;
  }

  @Override
  long follow(BreadthFirstWalk walk, long cells) {
    return cells;
  }

  @Override
  void ends(BreadthFirstWalk walk, int cell, int reply, boolean isLoss) {
    if (isLoss ? lost : drawn || goal != Goal.WINS) {
      return;
    }
    lost |= isLoss;
    drawn |= !isLoss;
    Verdict verdict = isLoss ? Verdict.LOSES : Verdict.MISSES_WIN;
    findings.put(verdict, new Counterexample(verdict, walk.turnsTo(cell), reply, null));
    // Nothing outranks a loss, unless perfect play fails too.
    settled = lost && !Boolean.TRUE.equals(solver.unavoidable(seat, goal));
  }

  @Override
  long mostPositions() {
    return settled ? 0 : findings.isEmpty() ? Long.MAX_VALUE : MOST_POSITIONS_AFTER_A_FAULT;
  }
}
