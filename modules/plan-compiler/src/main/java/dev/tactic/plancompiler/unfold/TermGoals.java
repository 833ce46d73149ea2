package dev.tactic.plancompiler.unfold;

import static dev.tactic.plancompiler.formula.Condition.FALSE;
import static dev.tactic.plancompiler.formula.Condition.TRUE;

import dev.tactic.plancompiler.formula.Condition;
import dev.tactic.plancompiler.formula.Obstacle;
import dev.tactic.plancompiler.shape.CompoundShape;
import dev.tactic.plancompiler.shape.Shape;
import dev.tactic.plancompiler.shape.Shapes;
import dev.tactic.plancompiler.shape.Sublist;
import dev.tactic.plancompiler.shape.Translation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Unification, comparison and type tests. */
final class TermGoals implements GoalFamily {
  @Override
  public @Nullable SymbolicOutcome solve(String predicate, SymbolicCall call) {
    return switch (predicate) {
      case "=/2" -> call.unify(call.arg(0), call.arg(1));
      case "\\=/2" -> call.succeedWhere(call.algebra().conditions.not(unifiable(call)));
      case "==/2" -> call.succeedWhere(identical(call));
      case "\\==/2" -> call.succeedWhere(call.algebra().conditions.not(identical(call)));
      case "dif/2" ->
          call.goal().open()
              ? null
              : call.succeedWhere(call.algebra().conditions.not(identical(call)));
      case "@</2" -> test(call, order(call) < 0);
      case "@>/2" -> test(call, order(call) > 0);
      case "@=</2" -> test(call, order(call) <= 0);
      case "@>=/2" -> test(call, order(call) >= 0);
      case "var/1" -> test(call, isVariable(call.arg(0)));
      case "nonvar/1" -> test(call, !isVariable(call.arg(0)));
      case "integer/1", "number/1" -> call.arg(0) instanceof Shape.Amount ? test(call, true) : null;
      case "is_list/1" -> Sublist.view(call.arg(0)).isPresent() ? test(call, true) : null;
      // The prelude leaves to the engine what it does not define, by way of these.
      case "needs_integer/1" -> need(call, call.arg(0) instanceof Shape.Amount, "integer");
      case "needs_list/1" -> need(call, Sublist.view(call.arg(0)).isPresent(), "list");
      case "needs_partial_list/1" -> need(call, Shapes.isPartialList(call.arg(0)), "list");
      case "needs_ground/1" -> need(call, !call.arg(0).open(), "ground term");
      case "needs_engine/1" ->
          throw new Obstacle("makes a rare use of " + Translation.term(call.arg(0)));
      default -> null;
    };
  }

  private static SymbolicOutcome test(SymbolicCall call, boolean holds) {
    return call.succeedWhere(holds ? TRUE : FALSE);
  }

  private static SymbolicOutcome need(SymbolicCall call, boolean holds, String kind) {
    if (!holds) {
      throw new Obstacle("gives a library predicate something that is no " + kind);
    }
    return call.succeedWhere(TRUE);
  }

  private static Condition unifiable(SymbolicCall call) {
    SymbolicCall bare =
        new SymbolicCall(call.unfolder(), CompoundShape.tuple(List.of()), call.goal(), Mode.SET);
    return call.algebra().conditions.any(bare.unify(call.arg(0), call.arg(1)).conditions());
  }

  private static Condition identical(SymbolicCall call) {
    return call.algebra().unifier.identical(call.arg(0), call.arg(1));
  }

  private static int order(SymbolicCall call) {
    return Shapes.compare(call.arg(0), call.arg(1));
  }

  private static boolean isVariable(Shape shape) {
    if (shape instanceof Shape.Hidden) {
      throw new Obstacle("looks into a term that only the engine knows");
    }
    return shape instanceof Shape.Variable;
  }
}
