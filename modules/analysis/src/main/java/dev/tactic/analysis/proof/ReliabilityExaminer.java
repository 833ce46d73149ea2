package dev.tactic.analysis.proof;

import dev.tactic.analysis.Goal;
import dev.tactic.game.Value;
import dev.tactic.players.MoveFailure;

/** Follows every line of play up to the seat's first wrong move in it, and counts those moves. */
final class ReliabilityExaminer extends Examiner {
  private static final long MOST_POSITIONS = 50_000;

  private final BudgetedSolver solver;
  private final Value aim;
  private long positions;
  private long wrong;
  private boolean failed;

  ReliabilityExaminer(Goal goal, BudgetedSolver solver) {
    this.solver = solver;
    this.aim = goal == Goal.NEVER_LOSES ? Value.DRAW : Value.WIN;
  }

  @Override
  void fails(BreadthFirstWalk walk, MoveFailure failure) {
    failed = true;
  }

  @Override
  long follow(BreadthFirstWalk walk, long cells) {
    long spoiling = cells == 0 ? 0 : solver.spoiling(walk.position(), cells, aim);
    positions++;
    wrong += failed || spoiling != 0 ? 1 : 0;
    failed = false;
    return cells & ~spoiling;
  }

  @Override
  long mostPositions() {
    return MOST_POSITIONS;
  }

  /** The share of right moves. The seat is refuted, so one wrong move counts even if unseen. */
  double share() {
    return positions == 0 ? 0 : (double) (positions - Math.max(1, wrong)) / (double) positions;
  }
}
