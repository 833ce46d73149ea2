package dev.tactic.analysis.proof;

import dev.tactic.analysis.Goal;
import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.game.Solver;
import dev.tactic.game.Value;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The solver, within a budget of nodes. It is the one place that says whether a move keeps a value.
 * A caller's questions come in one order, so what fits the budget is the same on every run.
 */
public final class BudgetedSolver {
  /** A question took more nodes than it may. */
  public static final class OutOfReach extends RuntimeException {
    private static final long serialVersionUID = 1L;

    OutOfReach() {
      super(null, null, false, false);
    }
  }

  /** A few seconds of search. */
  public static final long NODES_PER_QUESTION = 500_000;

  private static final long NODES_PER_TASK = 3_000_000;

  private final Board board;
  private final long nodesPerQuestion;
  private final BooleanSupplier cancelled;
  private final Map<String, Optional<Boolean>> unavoidable = new HashMap<>();
  private @Nullable Solver solver;
  private long nodesLeft = Long.MAX_VALUE;

  public BudgetedSolver(Board board, long nodesPerQuestion, BooleanSupplier cancelled) {
    this.board = board;
    this.nodesPerQuestion = nodesPerQuestion;
    this.cancelled = cancelled;
  }

  /** Gives the questions from now on one budget, for a task that no verdict waits for. */
  public void beginTask() {
    nodesLeft = NODES_PER_TASK;
  }

  /** Whether perfect play in this seat meets the goal. */
  public boolean canMeet(Mark seat, Goal goal) {
    Position empty = Position.empty(board);
    Value needed = goal == Goal.WINS ? Value.WIN : Value.DRAW;
    return seat == Mark.X ? reaches(empty, needed) : !holdsBelow(empty, needed);
  }

  /** Whether perfect play in this seat fails the goal too, or null past the budget. */
  public @Nullable Boolean unavoidable(Mark seat, Goal goal) {
    return unavoidable
        .computeIfAbsent(
            seat + " " + goal,
            question -> {
              try {
                return Optional.of(!canMeet(seat, goal));
              } catch (OutOfReach | Solver.Cancelled unknown) {
                return Optional.empty();
              }
            })
        .orElse(null);
  }

  /** Whether the mover still has at least this value after playing the free cell. */
  public boolean keeps(Position position, int cell, Value value) {
    return !holdsBelow(position.play(cell), value);
  }

  /** Those of the cells that give up the position's value, as far as that is at most the aim. */
  public long spoiling(Position position, long cells, Value aim) {
    long others = cells & ~position.winningMoves(position.toMove());
    if (others == 0) {
      return 0;
    }
    Value held =
        aim == Value.WIN && reaches(position, Value.WIN)
            ? Value.WIN
            : reaches(position, Value.DRAW) ? Value.DRAW : Value.LOSS;
    long spoiling = 0;
    for (int cell : Cells.list(others)) {
      spoiling |= keeps(position, cell, held) ? 0 : Cells.bit(cell);
    }
    return spoiling;
  }

  /** The position's value for the side to move. */
  public Value value(Position position) {
    return known(solver().valueWithin(position, budget()));
  }

  /** Whether the side to move can hold the other side below this value. */
  private boolean holdsBelow(Position position, Value value) {
    return value != Value.LOSS && reaches(position, value == Value.WIN ? Value.DRAW : Value.WIN);
  }

  private boolean reaches(Position position, Value atLeast) {
    return known(solver().reachesWithin(position, atLeast, budget()));
  }

  private long budget() {
    return Math.min(nodesPerQuestion, nodesLeft);
  }

  private <T> T known(Optional<T> answer) {
    nodesLeft = Math.max(0, nodesLeft - solver().nodes());
    return answer.orElseThrow(OutOfReach::new);
  }

  private Solver solver() {
    if (solver == null) {
      solver = new Solver(board, cancelled);
    }
    return solver;
  }
}
