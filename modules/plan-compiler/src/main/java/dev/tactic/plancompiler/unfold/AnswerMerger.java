package dev.tactic.plancompiler.unfold;

import dev.tactic.plancompiler.formula.Condition;
import dev.tactic.plancompiler.formula.Quantity;
import dev.tactic.plancompiler.shape.Builders;
import dev.tactic.plancompiler.shape.CompoundShape;
import dev.tactic.plancompiler.shape.Shape;
import dev.tactic.plancompiler.shape.Shape.Amount;
import dev.tactic.plancompiler.unfold.SymbolicOutcome.Answer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes one answer of exclusive ones that differ only in integers. Without this, a sum over n tests
 * would have 2^n answers. The price is that those integers are no longer known while compiling, so
 * a row and a column are seldom worth it.
 */
final class AnswerMerger {
  private final Builders algebra;
  private final List<Condition> conditions;
  private int numbersLeft;

  private AnswerMerger(Builders algebra, List<Condition> conditions, int mostNumbers) {
    this.algebra = algebra;
    this.conditions = conditions;
    numbersLeft = mostNumbers;
  }

  /** The outcome as one answer, or as it is if its answers differ in more or in other ways. */
  static SymbolicOutcome of(SymbolicOutcome outcome, int mostNumbers, Builders algebra) {
    if (!outcome.single() || outcome.answers().size() < 2) {
      return outcome;
    }
    List<Shape> instances = outcome.answers().stream().map(Answer::instance).toList();
    Shape blended = new AnswerMerger(algebra, outcome.conditions(), mostNumbers).blend(instances);
    if (blended == null) {
      return outcome;
    }
    Condition any = algebra.conditions.any(outcome.conditions());
    return outcome.with(List.of(new Answer(blended, any, 1)), true);
  }

  private @Nullable Shape blend(List<Shape> shapes) {
    if (shapes.stream().allMatch(shapes.get(0)::equals)) {
      return shapes.get(0);
    }
    if (shapes.stream().allMatch(Amount.class::isInstance)) {
      return numbersLeft-- > 0 ? number(shapes) : null;
    }
    if (!(shapes.get(0) instanceof CompoundShape first) || !first.sharesFunctorWith(shapes)) {
      return null;
    }
    Shape[] args = new Shape[first.arity()];
    for (int index = 0; index < args.length; index++) {
      Shape arg = blend(CompoundShape.column(shapes, index));
      if (arg == null) {
        return null;
      }
      args[index] = arg;
    }
    return new CompoundShape(first.name(), args);
  }

  /** One of the answers holds wherever the number is used, so the last needs no test. */
  private Amount number(List<Shape> amounts) {
    List<Quantity.Item> items = new ArrayList<>();
    for (Shape amount : amounts) {
      items.add(new Quantity.Item(conditions.get(items.size()), ((Amount) amount).quantity()));
    }
    Quantity last = items.remove(items.size() - 1).value();
    if (!last.isConstant()) {
      items.add(new Quantity.Item(Condition.TRUE, last));
    }
    return new Amount(algebra.quantities.fold(Quantity.Combiner.FIRST, items, last.low()));
  }
}
