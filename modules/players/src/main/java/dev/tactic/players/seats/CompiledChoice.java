package dev.tactic.players.seats;

import dev.tactic.game.Cells;
import dev.tactic.plancompiler.CompiledPlans;
import dev.tactic.plancompiler.circuit.Evaluation;
import dev.tactic.prolog.Snapshot;

/**
 * Chooses for one seat by its compiled plans. It never runs the engine, so it changes no state.
 * Compiled plans count only while the program's state is the one that they were compiled from.
 */
final class CompiledChoice {
  private final CallSeat seat;
  final CompiledPlans plans;
  private final Evaluation evaluation;

  /** The state that the plans were compiled from. Kept as the engine's own object, to save time. */
  private Snapshot state;

  /** Where {@link #decides} was true, the cells: all free, and at least one. */
  long cells;

  /**
   * Where it was true, the plan that chose. Otherwise the first plan that the engine has to try:
   * those before it fail here, and leave no trace.
   */
  int plan;

  private CompiledChoice(CallSeat seat, CompiledPlans plans, Snapshot state) {
    this.seat = seat;
    this.plans = plans;
    this.state = state;
    evaluation = plans.newFrame();
  }

  static CompiledChoice of(CallSeat seat, boolean allChoices) {
    Call call = seat.call;
    call.pose(seat.engine, 0, 0);
    long limit = call.loaded().program().limits().inferences();
    return new CompiledChoice(
        seat,
        CompiledPlans.compile(seat.engine, call.board(), call.seat(), allChoices, limit),
        seat.memory());
  }

  CompiledChoice copyFor(CallSeat other) {
    return new CompiledChoice(other, plans, state);
  }

  /** Whether the compiled plans find a legal move. The engine words every fault. */
  boolean decides(long mine, long theirs, boolean allChoices) {
    plan = 0;
    if (!isStateUnchanged()) {
      return false;
    }
    evaluation.show(mine, theirs);
    int step = plans.step(evaluation);
    int cell = CompiledPlans.cell(step);
    if (cell == CompiledPlans.NO_MOVE) {
      return false;
    }
    plan = CompiledPlans.plan(step);
    if (cell == CompiledPlans.ASK_ENGINE) {
      return false;
    }
    long ties = allChoices ? plans.choices(evaluation) : Cells.bit(cell);
    cells = ties | Cells.bit(cell);
    return ties != 0 && (cells & ~seat.call.board().rules().moves(mine, theirs)) == 0;
  }

  private boolean isStateUnchanged() {
    Snapshot present = seat.memory();
    if (!present.equals(state)) {
      return false;
    }
    state = present;
    return true;
  }
}
