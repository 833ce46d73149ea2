package dev.tactic.analysis.search;

import dev.tactic.analysis.Goal;
import dev.tactic.game.Cells;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.game.Solver;
import dev.tactic.game.Value;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The solver, within a budget of nodes. One seat's questions come in one order, so what fits the
 * budget is the same on every run.
 */
final class BudgetedSolver {
  /** A question took more nodes than it may. */
  static final class OutOfReach extends RuntimeException {
    private static final long serialVersionUID = 1L;

    OutOfReach() {
      super(null, null, false, false);
    }
  }

  /** A few seconds of search. */
  private static final long NODES_PER_QUESTION = 500_000;

  private static final long NODES_PER_TASK = 3_000_000;

  private final SearchSettings settings;
  private @Nullable Solver solver;
  private long nodesLeft = Long.MAX_VALUE;
  private boolean askedAboutTheStart;
  private @Nullable Boolean unavoidable;

  BudgetedSolver(SearchSettings settings) {
    this.settings = settings;
  }

  /** Gives the questions from now on one budget, for a task that no verdict waits for. */
  void beginTask() {
    nodesLeft = NODES_PER_TASK;
  }

  /** Whether perfect play fails the goal too, or null past the budget. */
  @Nullable Boolean unavoidable() {
    if (!askedAboutTheStart) {
      askedAboutTheStart = true;
      boolean first = settings.mark() == Mark.X;
      // The seat fails where x falls short of its aim, or, as o, where x reaches the opposite.
      Value bar = (settings.goal() == Goal.WINS) == first ? Value.WIN : Value.DRAW;
      try {
        unavoidable = reaches(Position.empty(settings.board()), bar) != first;
      } catch (OutOfReach | Solver.Cancelled unknown) {
        unavoidable = null;
      }
    }
    return unavoidable;
  }

  /** Those of the cells that give up the position's value, as far as that is at most the aim. */
  long spoiling(Position position, long cells, Value aim) {
    long wins = position.board().completions(position.marks(position.toMove()));
    if ((cells & ~wins) == 0) {
      return 0;
    }
    Value held =
        aim == Value.WIN && reaches(position, Value.WIN)
            ? Value.WIN
            : reaches(position, Value.DRAW) ? Value.DRAW : Value.LOSS;
    long spoiling = 0;
    for (long rest = held == Value.LOSS ? 0 : cells & ~wins; rest != 0; rest &= rest - 1) {
      int cell = Cells.lowest(rest);
      if (reaches(position.play(cell), held == Value.WIN ? Value.DRAW : Value.WIN)) {
        spoiling |= Cells.bit(cell);
      }
    }
    return spoiling;
  }

  Value value(Position position) {
    return known(solver().valueWithin(position, budget()));
  }

  private boolean reaches(Position position, Value atLeast) {
    return known(solver().reachesWithin(position, atLeast, budget()));
  }

  private long budget() {
    return Math.min(NODES_PER_QUESTION, nodesLeft);
  }

  private <T> T known(Optional<T> answer) {
    nodesLeft = Math.max(0, nodesLeft - solver().nodes());
    if (answer.isEmpty()) {
      throw new OutOfReach();
    }
    return answer.get();
  }

  private Solver solver() {
    if (solver == null) {
      solver = new Solver(settings.board(), settings.monitor()::cancelled);
    }
    return solver;
  }
}
