package dev.tactic.plancompiler.unfold;

import dev.tactic.plancompiler.formula.Condition;
import dev.tactic.plancompiler.shape.Builders;
import dev.tactic.plancompiler.shape.CompoundShape;
import dev.tactic.plancompiler.shape.Shape;
import dev.tactic.plancompiler.shape.Shape.Option;
import dev.tactic.plancompiler.shape.ShapeVariables;
import dev.tactic.plancompiler.shape.Sublist;
import dev.tactic.plancompiler.shape.Unification;
import dev.tactic.plancompiler.shape.Unifier;
import dev.tactic.plancompiler.unfold.SymbolicOutcome.Answer;
import java.util.ArrayList;
import java.util.List;

/** A goal that is being unfolded, and the ways for a built-in to answer it. */
record SymbolicCall(PartialEvaluator unfolder, Shape template, CompoundShape goal, Mode mode) {
  Builders algebra() {
    return unfolder.algebra;
  }

  /** Counts from 0. */
  Shape arg(int index) {
    return goal.arg(index);
  }

  SymbolicOutcome succeedWhere(Condition condition) {
    return SymbolicOutcome.where(condition, template);
  }

  SymbolicOutcome unify(Shape left, Shape right) {
    if (left instanceof Sublist list) {
      return unifyList(list, right);
    }
    return right instanceof Sublist list
        ? unifyList(list, left)
        : unifyEach(left, List.of(new Option(Condition.TRUE, right)), true);
  }

  /** Unifies the target with each option in turn. Where {@code exclusive}, at most one holds. */
  SymbolicOutcome unifyEach(Shape target, List<Option> options, boolean exclusive) {
    algebra().budget.charge(options.size() / 4);
    List<Answer> answers = new ArrayList<>();
    for (Option option : options) {
      if (!Unifier.clash(target, option.shape())) {
        for (Unification match : algebra().unifier.unify(target, option.shape())) {
          answers.add(
              new Answer(
                  match.apply(template), algebra().conditions.and(option.when(), match.when())));
        }
      }
    }
    OutcomeJoiner gathering = new OutcomeJoiner(algebra());
    gathering.add(Condition.TRUE, 1, SymbolicOutcome.of(answers, exclusive));
    return gathering.finish(mode, true);
  }

  /** A pattern such as {@code [_, _ | _]} asks about the length alone, which is far cheaper. */
  private SymbolicOutcome unifyList(Sublist list, Shape pattern) {
    List<Shape> parts = new ArrayList<>();
    Shape rest = pattern;
    while (rest instanceof CompoundShape cell && cell.is(CompoundShape.CONS, 2)) {
      parts.add(cell.arg(0));
      rest = cell.arg(1);
    }
    int length = parts.size();
    boolean exact = rest.equals(CompoundShape.NIL);
    if (!exact) {
      parts.add(rest);
    }
    if (!parts.equals(ShapeVariables.in(pattern))
        || !ShapeVariables.shared(pattern, template).isEmpty()) {
      return unifyEach(pattern, List.of(new Option(Condition.TRUE, list)), true);
    }
    return succeedWhere(
        algebra()
            .conditions
            .within(
                algebra().sublists.count(list.conditions()),
                length,
                exact ? length : Long.MAX_VALUE));
  }
}
