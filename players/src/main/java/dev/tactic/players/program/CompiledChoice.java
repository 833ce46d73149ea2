package dev.tactic.players.program;

import static dev.tactic.plancompiler.CompiledPlans.ASK_ENGINE;
import static dev.tactic.plancompiler.CompiledPlans.NO_MOVE;

import dev.tactic.game.Cells;
import dev.tactic.plancompiler.CompiledPlans;
import dev.tactic.plancompiler.circuit.Evaluation;
import dev.tactic.players.conventions.PlansProtocol;
import dev.tactic.players.conventions.SeatSetup;
import dev.tactic.players.plans.Alternative;
import dev.tactic.prolog.Query;
import dev.tactic.prolog.Snapshot;
import dev.tactic.prolog.Solution;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Chooses for one seat by its compiled plans, and has the engine run the others one by one.
 * Compiled plans count only while the program's state and beliefs are those that they were compiled
 * from, so a plan that changes anything hands all that follows to the engine.
 */
final class CompiledChoice {
  private final ProgramSeat seat;
  private final PlansProtocol beliefs;
  private final CompiledPlans plans;
  private final Evaluation frame;

  /** The state that the plans were compiled from. Kept as the engine's own object, to save time. */
  private Snapshot state;

  private CompiledChoice(ProgramSeat seat, CompiledPlans plans, Snapshot state) {
    this.seat = seat;
    this.plans = plans;
    this.state = state;
    beliefs = (PlansProtocol) seat.seating.protocol();
    frame = plans.newFrame();
  }

  static CompiledChoice of(ProgramSeat seat, boolean allChoices) {
    SeatSetup seating = seat.seating;
    seating.protocol().pose(seat.engine, 0, 0);
    long limit = seating.program().limits().inferences();
    return new CompiledChoice(
        seat,
        CompiledPlans.compile(seat.engine, seating.board(), seating.mark(), allChoices, limit),
        seat.memory());
  }

  CompiledChoice copyFor(ProgramSeat other) {
    return new CompiledChoice(other, plans, state);
  }

  /** The chosen cells, or none if the engine should be asked from the start. */
  long choose(long mine, long theirs, boolean allChoices) {
    if (!isStateUnchanged()) {
      return 0;
    }
    frame.show(mine, theirs);
    int step = plans.step(frame, 0);
    int cell = CompiledPlans.cell(step);
    seat.work = 0;
    if (cell == ASK_ENGINE) {
      return allChoices ? 0 : chooseWithEngine(mine, theirs, CompiledPlans.plan(step));
    }
    long ties = allChoices ? plans.choices(frame) : Cells.bit(cell);
    long cells = ties | Cells.bit(cell);
    if (cell == NO_MOVE || ties == 0 || (cells & (mine | theirs)) != 0) {
      return 0;
    }
    seat.fired = CompiledPlans.plan(step);
    return cells;
  }

  private long chooseWithEngine(long mine, long theirs, int firstPlan) {
    seat.host.record();
    Term goal = beliefs.pose(seat.engine, mine, theirs);
    int plan = firstPlan;
    boolean toTheEnd = plans.takesRest(plan);
    while (true) {
      Optional<Solution> solution = run(goal, plan, toTheEnd ? plans.count() : plan + 1);
      if (solution.isPresent()) {
        seat.fired = seat.chooser.indexOf(solution.get().watchedRule());
        return Cells.bit(seat.cell(solution.get(), mine | theirs));
      }
      int step = toTheEnd ? NO_MOVE : plans.step(frame, plan + 1);
      int cell = CompiledPlans.cell(step);
      if (toTheEnd || ++plan == plans.count()) {
        throw seat.noMove();
      } else if (!isStateUnchanged() || !beliefs.areIntact(seat.engine, mine, theirs)) {
        toTheEnd = true;
      } else if (cell == ASK_ENGINE) {
        plan = CompiledPlans.plan(step);
        toTheEnd = plans.takesRest(plan);
      } else if (cell == NO_MOVE || (Cells.bit(cell) & (mine | theirs)) != 0) {
        // The engine words the fault.
        toTheEnd = true;
      } else {
        seat.fired = CompiledPlans.plan(step);
        return Cells.bit(cell);
      }
    }
  }

  private Optional<Solution> run(Term goal, int fromPlan, int toPlan) {
    Optional<Solution> solution;
    try (Query query = seat.engine.query(goal, fromPlan, toPlan)) {
      solution = seat.next(query);
    }
    seat.work += seat.engine.inferences();
    return solution;
  }

  private boolean isStateUnchanged() {
    Snapshot present = seat.memory();
    if (!present.equals(state)) {
      return false;
    }
    state = present;
    return true;
  }

  List<Alternative> annotate(List<Alternative> alternatives) {
    List<Alternative> annotated = new ArrayList<>();
    for (Alternative plan : alternatives) {
      String obstacle = plans.obstacle(annotated.size()).orElse(null);
      annotated.add(new Alternative(plan.name(), plan.source(), obstacle));
    }
    return annotated;
  }
}
