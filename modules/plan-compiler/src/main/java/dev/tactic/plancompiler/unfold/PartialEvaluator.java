package dev.tactic.plancompiler.unfold;

import static dev.tactic.plancompiler.formula.Condition.FALSE;
import static dev.tactic.plancompiler.formula.Condition.TRUE;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.plancompiler.formula.Obstacle;
import dev.tactic.plancompiler.shape.Builders;
import dev.tactic.plancompiler.shape.CompoundShape;
import dev.tactic.plancompiler.shape.Shape;
import dev.tactic.prolog.Engine;

/** Solves goals for all positions at once. */
final class PartialEvaluator {
  /** A level takes up to 2 KB of stack, and a thread or a browser may have just 1 MB. */
  private static final int DEEPEST = 250;

  final Builders algebra;
  private final ControlGoals control;
  private final Predicates predicates;
  private int depth;

  PartialEvaluator(Builders algebra, Engine engine, Board board, Mark seat) {
    this.algebra = algebra;
    control = new ControlGoals(this, algebra);
    predicates = new Predicates(algebra, engine, board, seat);
  }

  /** The outcome of a prepared goal, as instances of the template. */
  SymbolicOutcome solve(Shape template, Shape goal, Mode mode) {
    algebra.budget.charge(goal instanceof CompoundShape compound ? 1 + compound.size() / 64 : 1);
    if (depth >= DEEPEST) {
      return SymbolicOutcome.blocked("recurses too deeply");
    }
    depth++;
    try {
      return goal instanceof Shape.Atom atom
          ? atom(template, atom, mode)
          : compound(template, (CompoundShape) goal, mode);
    } catch (Obstacle obstacle) {
      return SymbolicOutcome.blocked(obstacle.getMessage());
    } finally {
      depth--;
    }
  }

  /** As {@code call/1}: the goal need not be prepared, and its cuts are its own. */
  SymbolicOutcome call(Shape template, Shape goal, Mode mode) {
    return solve(template, BodyNormalizer.prepare(goal, false), mode).withCut(FALSE);
  }

  private SymbolicOutcome atom(Shape template, Shape.Atom goal, Mode mode) {
    return switch (goal.name()) {
      case "true" -> SymbolicOutcome.where(TRUE, template);
      case "fail", "false" -> SymbolicOutcome.FAILURE;
      case "!" -> SymbolicOutcome.where(TRUE, template).withCut(TRUE);
      default ->
          predicates.solve(new SymbolicCall(this, template, new CompoundShape(goal.name()), mode));
    };
  }

  private SymbolicOutcome compound(Shape template, CompoundShape goal, Mode mode) {
    if (goal.is(",", 2)) {
      return control.conjunction(template, goal.arg(0), goal.arg(1), mode);
    } else if (goal.is(";", 2)) {
      return control.disjunction(template, goal.arg(0), goal.arg(1), mode);
    } else if (goal.is("->", 2) || goal.is("*->", 2)) {
      return control.disjunction(template, goal, BodyNormalizer.FAIL, mode);
    } else if (goal.is("\\+", 1)) {
      return control.negation(template, goal.arg(0));
    }
    return predicates.solve(new SymbolicCall(this, template, goal, mode));
  }
}
