package dev.tactic.analysis.diagnosis;

import dev.tactic.analysis.Mistake;
import dev.tactic.analysis.proof.BudgetedSolver;
import dev.tactic.analysis.proof.Retrace;
import dev.tactic.analysis.proof.SearchSettings;
import dev.tactic.analysis.proof.Turn;
import dev.tactic.game.Cells;
import dev.tactic.game.Position;
import dev.tactic.game.Solver;
import dev.tactic.game.Value;
import dev.tactic.players.Decision;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.explain.ExplainedSeat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the move that gave a game away. */
final class MistakeFinder {

  private final SearchSettings settings;
  private final BudgetedSolver solver;

  private final Retrace retrace;

  MistakeFinder(SearchSettings settings, BudgetedSolver solver, Retrace retrace) {
    this.settings = settings;
    this.solver = solver;
    this.retrace = retrace;
  }

  /** The first of the turns to give up its position's value; null if none does, or can be told. */
  @Nullable Mistake firstMistake(List<Turn> turns) {
    return first(turns, Value.WIN);
  }

  /**
   * In a lost game, the last move that the seat made from a position that was not lost yet. Null if
   * there is none, or if it cannot be told.
   */
  @Nullable Mistake lastChance(List<Turn> turns) {
    List<Turn> backwards = new ArrayList<>(turns);
    Collections.reverse(backwards);
    return first(backwards, Value.DRAW);
  }

  private @Nullable Mistake first(List<Turn> turns, Value aim) {
    solver.beginTask();
    try {
      for (Turn turn : turns) {
        Position position = settings.position(turn.mine(), turn.theirs());
        if (solver.spoiling(position, Cells.bit(turn.cell()), aim) != 0) {
          return mistake(turn, position);
        }
      }
      return null;
    } catch (BudgetedSolver.OutOfReach | Solver.Cancelled unknown) {
      return null;
    }
  }

  private Mistake mistake(Turn turn, Position position) {
    long better = position.moves() & ~solver.spoiling(position, position.moves(), Value.WIN);
    Value had = solver.value(position);
    Value left = solver.value(position.play(turn.cell())).opposite();
    Decision decision;
    try {
      decision = ExplainedSeat.of(retrace.seatBefore(turn, null)).decideFor(position, turn.cell());
    } catch (MoveFailure failure) {
      // Compiled guards can make a move that the engine cannot make within its limits.
      decision = new Decision(turn.cell(), "no reason found", List.of(turn.cell()), null);
    }
    return new Mistake(
        position, turn.cell(), decision.why(), decision.source(), Cells.list(better), had, left);
  }
}
