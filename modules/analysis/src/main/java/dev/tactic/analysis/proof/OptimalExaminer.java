package dev.tactic.analysis.proof;

import dev.tactic.analysis.Verdict;
import dev.tactic.game.Cells;
import dev.tactic.game.Position;
import dev.tactic.game.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Judges the move in every legal position of the seat, whether its own play leads there or not. */
final class OptimalExaminer extends Examiner {
  private static final int MOST_EXAMPLES = 5;

  /** Enough to finish the count on every board of 16 cells. */
  private static final long MOST_POSITIONS_AFTER_A_FAULT = 6_000_000;

  private final BudgetedSolver solver;

  /** Where a ply has a board in several states, those already counted. */
  private final Set<Position> counted = new HashSet<>();

  final List<Turn> examples = new ArrayList<>();
  long faults;

  OptimalExaminer(BudgetedSolver solver) {
    this.solver = solver;
  }

  @Override
  long follow(BreadthFirstWalk walk, long cells) {
    Position position = walk.position();
    long spoiling = cells == 0 ? 0 : solver.spoiling(position, cells, Value.WIN);
    if (spoiling != 0 && (!walk.boardMayRecur() || counted.add(position))) {
      if (faults++ < MOST_EXAMPLES) {
        List<Turn> turns = walk.turnsTo(Cells.lowest(spoiling));
        examples.add(turns.get(turns.size() - 1));
        findings.putIfAbsent(
            Verdict.SUBOPTIMAL, new Counterexample(Verdict.SUBOPTIMAL, turns, 0, null));
      }
    }
    return position.moves();
  }

  @Override
  void changesState(BreadthFirstWalk walk) {
    // What it would do in a position that its own play never reaches is then not defined.
    findings.clear();
    walk.stop(
        EarlyStop.seatLimit(
            "its move at "
                + walk.position()
                + " changes its state, and optimal asks about positions without their history"));
  }

  @Override
  long mostPositions() {
    return findings.isEmpty() ? Long.MAX_VALUE : MOST_POSITIONS_AFTER_A_FAULT;
  }
}
