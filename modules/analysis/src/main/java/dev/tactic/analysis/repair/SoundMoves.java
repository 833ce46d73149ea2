package dev.tactic.analysis.repair;

import dev.tactic.analysis.Goal;
import dev.tactic.analysis.proof.BudgetedSolver;
import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.game.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Asks the solver which moves keep a goal within reach. */
public final class SoundMoves {
  private static final long NODE_BUDGET = 20_000_000;

  private final Goal goal;
  private final BudgetedSolver solver;

  public SoundMoves(Board board, Goal goal, BooleanSupplier cancelled) {
    this.goal = goal;
    this.solver = new BudgetedSolver(board, NODE_BUDGET, cancelled);
  }

  /** Whether perfect play in this seat meets the goal. */
  public boolean canMeetGoal(Mark seat) {
    return goal == Goal.OPTIMAL || withinBudget(() -> solver.canMeet(seat, goal));
  }

  Goal goal() {
    return goal;
  }

  /** Whether the mask has a cell, and each of its cells is sound. */
  boolean areSound(Position position, long cells) {
    return cells != 0 && Cells.list(cells).stream().allMatch(cell -> isSound(position, cell));
  }

  /** Whether the cell is legal and keeps the goal within reach. */
  boolean isSound(Position position, int cell) {
    return position.isLegal(cell)
        && withinBudget(() -> solver.keeps(position, cell, needed(position)));
  }

  List<Integer> soundCells(Position position) {
    List<Integer> sound = new ArrayList<>(position.legalCells());
    sound.removeIf(cell -> !isSound(position, cell));
    return sound;
  }

  private Value needed(Position position) {
    return switch (goal) {
      case NEVER_LOSES -> Value.DRAW;
      case WINS -> Value.WIN;
      case OPTIMAL -> solver.value(position);
    };
  }

  private static boolean withinBudget(BooleanSupplier question) {
    try {
      return question.getAsBoolean();
    } catch (BudgetedSolver.OutOfReach unknown) {
      throw new RepairLimit(
          "the solver cannot tell the sound cells within " + NODE_BUDGET + " nodes");
    }
  }
}
