package dev.tactic.analysis.repair;

import dev.tactic.analysis.Goal;
import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.game.Solver;
import dev.tactic.game.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Asks the solver which moves keep a goal within reach. */
public final class Judge {
  private static final long NODE_BUDGET = 20_000_000;

  private final Board board;
  private final Goal goal;
  private final Solver solver;

  public Judge(Board board, Goal goal, BooleanSupplier cancelled) {
    this.board = board;
    this.goal = goal;
    this.solver = new Solver(board, cancelled);
  }

  /** Whether perfect play in this seat meets the goal. */
  public boolean canMeetGoal(Mark seat) {
    Position empty = Position.empty(board);
    if (goal == Goal.OPTIMAL) {
      return true;
    }
    return seat == Mark.X ? reaches(empty, needed(empty)) : !spoils(empty, needed(empty));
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
    return position.isFree(cell) && !spoils(position.play(cell), needed(position));
  }

  List<Integer> soundCells(Position position) {
    List<Integer> sound = new ArrayList<>(position.freeCells());
    sound.removeIf(cell -> !isSound(position, cell));
    return sound;
  }

  private Value needed(Position position) {
    return switch (goal) {
      case NEVER_LOSES -> Value.DRAW;
      case WINS -> Value.WIN;
      case OPTIMAL -> solver.valueWithin(position, NODE_BUDGET).orElseThrow(Judge::tooHard);
    };
  }

  /** Whether the side to move can hold the other below what it needs. */
  private boolean spoils(Position position, Value needed) {
    return needed != Value.LOSS && reaches(position, needed == Value.WIN ? Value.DRAW : Value.WIN);
  }

  private boolean reaches(Position position, Value atLeast) {
    return solver.reachesWithin(position, atLeast, NODE_BUDGET).orElseThrow(Judge::tooHard);
  }

  private static RepairLimit tooHard() {
    return new RepairLimit(
        "the solver cannot tell the sound cells within " + NODE_BUDGET + " nodes");
  }
}
