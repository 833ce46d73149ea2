package dev.tactic.plancompiler;

import static dev.tactic.plancompiler.formula.Condition.FALSE;
import static dev.tactic.plancompiler.formula.Condition.TRUE;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Mark;
import dev.tactic.plancompiler.circuit.CircuitBuilder;
import dev.tactic.plancompiler.circuit.Node;
import dev.tactic.plancompiler.formula.CompileBudget;
import dev.tactic.plancompiler.formula.Condition;
import dev.tactic.plancompiler.formula.Quantity;
import dev.tactic.plancompiler.formula.Quantity.Combiner;
import dev.tactic.plancompiler.formula.Quantity.Item;
import dev.tactic.plancompiler.shape.Builders;
import dev.tactic.plancompiler.shape.Shape;
import dev.tactic.plancompiler.unfold.Guard;
import dev.tactic.plancompiler.unfold.Guards;
import dev.tactic.prolog.Definition;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Rule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One run of the compiler: unfolds each plan within its budget, and joins them in order. */
final class Compilation {
  /** How far beyond the guess for a typical position the engine's work is assumed to go. */
  private static final int WORK_MARGIN = 16;

  private static final Quantity NO_CELLS = Quantity.of(0);

  private final Builders algebra;
  private final Board board;
  private final Definition plans;
  private final boolean allChoices;
  private final long inferenceLimit;
  private final Guards guards;
  private final CircuitBuilder wiring;
  private final Map<Shape, Guard> reasons = new HashMap<>();
  private double work;

  Compilation(Engine engine, Board board, Mark seat, boolean allChoices, long inferenceLimit) {
    this.board = board;
    this.allChoices = allChoices;
    this.inferenceLimit = inferenceLimit;
    algebra = new Builders(new CompileBudget(board.cells()));
    plans = engine.definition(new Indicator("plan", 3));
    guards = new Guards(algebra, engine, board, seat);
    wiring = new CircuitBuilder(board, algebra.budget);
  }

  CompiledPlans run() {
    List<Guard> unfolded = new ArrayList<>();
    List<@Nullable String> obstacles = new ArrayList<>();
    for (Rule plan : plans.rules()) {
      Guard guard =
          plans.plain()
              ? withinLimits(() -> guards.of(plan, allChoices))
              : Guard.blocked("is tabled or in another module");
      unfolded.add(guard);
      obstacles.add(obstacle(guard));
    }
    for (Guard guard : unfolded) {
      for (Guard.Move move : guard.moves()) {
        if (allChoices && !move.why().open()) {
          reasons.computeIfAbsent(move.why(), why -> tiesWithinLimits(why));
        }
      }
    }
    algebra.budget.lift();
    Node steps = wiring.node(steps(unfolded));
    Node choices = allChoices ? wiring.node(choices(unfolded)) : null;
    return new CompiledPlans(board, obstacles, steps, choices, wiring.slots());
  }

  private Guard tiesWithinLimits(Shape why) {
    work = 0;
    return withinLimits(() -> guards.withReason(why));
  }

  private Guard withinLimits(Supplier<Guard> unfolding) {
    algebra.budget.beginPlan();
    try {
      Guard guard = unfolding.get();
      if ((work + guard.work()) * WORK_MARGIN > (double) inferenceLimit) {
        return Guard.blocked("might reach the limit on inferences");
      }
      wiring.prepare(guard.trouble());
      wiring.prepare(guard.cut());
      for (Guard.Move move : guard.moves()) {
        wiring.prepare(move.when());
      }
      work += guard.work();
      return guard;
    } catch (CompileBudget.Spent | StackOverflowError tooMuch) {
      return Guard.blocked("is too large to compile");
    }
  }

  private static @Nullable String obstacle(Guard guard) {
    if (guard.trouble() == FALSE) {
      return null;
    }
    String where = guard.trouble() == TRUE ? "" : " (only in the positions that get that far)";
    return "its guard " + guard.obstacle() + where;
  }

  private Quantity steps(List<Guard> unfolded) {
    List<Item> items = new ArrayList<>();
    for (int plan = 0; plan < unfolded.size(); plan++) {
      Guard guard = unfolded.get(plan);
      items.add(step(guard.trouble(), plan, CompiledPlans.ASK_ENGINE));
      for (Guard.Move move : guard.moves()) {
        items.add(step(move.when(), plan, move.cell()));
      }
      items.add(step(guard.cut(), plan, CompiledPlans.NO_MOVE));
    }
    return algebra.quantities.fold(Combiner.FIRST, items, CompiledPlans.NO_MOVE);
  }

  private static Item step(Condition when, int plan, int cell) {
    return new Item(when, Quantity.of((long) plan << CompiledPlans.PLAN_SHIFT | cell));
  }

  private Quantity choices(List<Guard> unfolded) {
    Map<Shape, Quantity> cells = new HashMap<>();
    reasons.forEach((why, ties) -> cells.put(why, cells(ties)));
    List<Item> items = new ArrayList<>();
    for (Guard guard : unfolded) {
      items.add(new Item(guard.trouble(), NO_CELLS));
      for (Guard.Move move : guard.moves()) {
        items.add(new Item(move.when(), cells.getOrDefault(move.why(), NO_CELLS)));
      }
    }
    return algebra.quantities.fold(Combiner.FIRST, items, 0);
  }

  private Quantity cells(Guard ties) {
    List<Item> bits = new ArrayList<>();
    for (Guard.Move move : ties.moves()) {
      bits.add(new Item(move.when(), Quantity.of(Cells.bit(move.cell()))));
    }
    Quantity union = algebra.quantities.fold(Combiner.UNION, bits, 0);
    return algebra.quantities.fold(
        Combiner.FIRST, List.of(new Item(ties.trouble(), NO_CELLS), new Item(TRUE, union)), 0);
  }
}
