package dev.tactic.plancompiler.unfold;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.plancompiler.formula.Condition;
import dev.tactic.plancompiler.formula.Obstacle;
import dev.tactic.plancompiler.shape.Builders;
import dev.tactic.plancompiler.shape.CompoundShape;
import dev.tactic.plancompiler.shape.Shape;
import dev.tactic.plancompiler.shape.Shapes;
import dev.tactic.plancompiler.unfold.SymbolicOutcome.Answer;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Rule;
import java.util.ArrayList;
import java.util.List;

/** Unfolds the plans of one program for one board and seat. */
public final class Guards {
  private final Builders algebra;
  private final Board board;
  private final PartialEvaluator unfolder;

  /** The engine holds the program and every belief. It is read, and never run. */
  public Guards(Builders algebra, Engine engine, Board board, Mark seat) {
    this.algebra = algebra;
    this.board = board;
    unfolder = new PartialEvaluator(algebra, engine, board, seat);
  }

  /** One clause of {@code plan/3}, called with three variables. */
  public Guard of(Rule plan, boolean withReasons) {
    try {
      PreparedClause clause = PreparedClause.of(plan.head(), plan.body(), false);
      CompoundShape head = (CompoundShape) clause.head();
      Shape template =
          new CompoundShape(
              "", withReasons ? head.arg(0) : CompoundShape.NIL, head.arg(1), head.arg(2));
      return guard(unfolder.solve(template, clause.body(), Mode.SEQUENCE));
    } catch (Obstacle obstacle) {
      return Guard.blocked(obstacle.getMessage());
    }
  }

  /** All plans, called with this reason. The moves come in no particular order. */
  public Guard withReason(Shape why) {
    Shape row = algebra.variables.fresh();
    Shape col = algebra.variables.fresh();
    try {
      return guard(
          unfolder.solve(
              new CompoundShape("", why, row, col),
              new CompoundShape("plan", why, row, col),
              Mode.SET));
    } catch (Obstacle obstacle) {
      return Guard.blocked(obstacle.getMessage());
    }
  }

  private Guard guard(SymbolicOutcome outcome) {
    List<Guard.Move> moves = new ArrayList<>();
    List<Condition> troubles = new ArrayList<>(List.of(outcome.trouble()));
    String obstacle = outcome.obstacle();
    for (Answer answer : outcome.answers()) {
      if (Shapes.holdsHidden(answer.instance())) {
        troubles.add(answer.when());
        obstacle = obstacle.isEmpty() ? "gives a term that only the engine knows" : obstacle;
        continue;
      }
      for (Shape.Option form : algebra.splitter.cases(answer.instance())) {
        Condition when = algebra.conditions.and(answer.when(), form.when());
        CompoundShape solution = (CompoundShape) form.shape();
        if (solution.arg(1) instanceof Shape.Amount row
            && solution.arg(2) instanceof Shape.Amount col
            && board.contains(row.quantity().low(), col.quantity().low())) {
          int cell = board.cell((int) row.quantity().low(), (int) col.quantity().low());
          moves.add(new Guard.Move(when, cell, solution.arg(0)));
        } else {
          troubles.add(when);
          obstacle = obstacle.isEmpty() ? "may name no cell" : obstacle;
        }
      }
    }
    return new Guard(
        moves, outcome.cut(), algebra.conditions.any(troubles), obstacle, outcome.work());
  }
}
