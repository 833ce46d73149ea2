package dev.tactic.plancompiler.unfold;

import static dev.tactic.plancompiler.formula.Condition.FALSE;
import static dev.tactic.plancompiler.formula.Condition.TRUE;

import dev.tactic.plancompiler.formula.Condition;
import dev.tactic.plancompiler.formula.Conditions;
import dev.tactic.plancompiler.shape.Builders;
import dev.tactic.plancompiler.shape.CompoundShape;
import dev.tactic.plancompiler.shape.Shape;
import dev.tactic.plancompiler.shape.Shape.Variable;
import dev.tactic.plancompiler.shape.ShapeVariables;
import dev.tactic.plancompiler.shape.Sublists;
import dev.tactic.plancompiler.unfold.SymbolicOutcome.Answer;
import java.util.ArrayList;
import java.util.List;

/** Unfolds conjunction, disjunction, if-then-else and negation. */
final class ControlGoals {
  private final PartialEvaluator unfolder;
  private final Builders algebra;
  private final Conditions conditions;

  ControlGoals(PartialEvaluator unfolder, Builders algebra) {
    this.unfolder = unfolder;
    this.algebra = algebra;
    conditions = algebra.conditions;
  }

  /** Only the variables that are used later tell the first goal's answers apart. */
  SymbolicOutcome conjunction(Shape template, Shape first, Shape rest, Mode mode) {
    List<Variable> shared = ShapeVariables.shared(first, template, rest);
    Mode firstMode = mode == Mode.SET && BodyNormalizer.hasCut(rest) ? Mode.SEQUENCE : mode;
    SymbolicOutcome start =
        AnswerMerger.of(unfolder.solve(CompoundShape.tuple(shared), first, firstMode), 1, algebra);
    OutcomeJoiner gathering = new OutcomeJoiner(algebra);
    gathering.addCosts(TRUE, 1, start);
    proceed(gathering, start, shared, template, rest, mode);
    gathering.addCut(start.cut());
    return gathering.finish(mode, start.single());
  }

  SymbolicOutcome disjunction(Shape template, Shape left, Shape right, Mode mode) {
    if (left instanceof CompoundShape test && test.is("->", 2)) {
      return ifThenElse(template, test.arg(0), test.arg(1), right, mode);
    }
    if (left instanceof CompoundShape test && test.is("*->", 2)) {
      return softIf(template, test.arg(0), test.arg(1), right, mode);
    }
    OutcomeJoiner gathering = new OutcomeJoiner(algebra);
    gathering.add(TRUE, 1, unfolder.solve(template, left, mode));
    if (!gathering.isSettled()) {
      gathering.addUnlessCut(unfolder.solve(template, right, mode));
    }
    return gathering.finish(mode, false);
  }

  private SymbolicOutcome ifThenElse(
      Shape template, Shape test, Shape then, Shape otherwise, Mode mode) {
    List<Variable> shared = ShapeVariables.shared(test, template, then);
    SymbolicOutcome tested = unfolder.solve(CompoundShape.tuple(shared), test, Mode.SEQUENCE);
    Sublists.First first =
        tested.single()
            ? new Sublists.First(tested.options(), conditions.any(tested.conditions()))
            : algebra.sublists.first(tested.options());
    List<Answer> firsts = new ArrayList<>();
    double passes = first.any() == TRUE ? 1 : first.any() == FALSE ? 0 : 0.5;
    for (Shape.Option option : first.options()) {
      firsts.add(new Answer(option.shape(), option.when(), passes / first.options().size()));
    }
    OutcomeJoiner gathering = new OutcomeJoiner(algebra);
    gathering.addCosts(TRUE, 1, tested);
    proceed(gathering, SymbolicOutcome.of(firsts, true), shared, template, then, mode);
    if (first.any() != TRUE && !gathering.isSettled()) {
      SymbolicOutcome other = unfolder.solve(template, otherwise, mode);
      gathering.add(conditions.not(first.any()), 1 - passes, other);
    }
    return gathering.finish(mode, true);
  }

  private SymbolicOutcome softIf(
      Shape template, Shape test, Shape then, Shape otherwise, Mode mode) {
    Shape none = new CompoundShape(",", new CompoundShape("\\+", test), otherwise);
    return disjunction(template, new CompoundShape(",", test, then), none, mode);
  }

  SymbolicOutcome negation(Shape template, Shape goal) {
    SymbolicOutcome inner = unfolder.solve(CompoundShape.tuple(List.of()), goal, Mode.SET);
    Condition none = conditions.not(conditions.any(inner.conditions()));
    return inner.with(SymbolicOutcome.where(none, template).answers(), true).withCut(FALSE);
  }

  /** Runs the rest after each answer of the start, which binds the shared variables. */
  private void proceed(
      OutcomeJoiner gathering,
      SymbolicOutcome start,
      List<Variable> shared,
      Shape template,
      Shape rest,
      Mode mode) {
    for (Answer answer : start.answers()) {
      if (gathering.isSettled()) {
        return;
      }
      Condition when = start.single() ? answer.when() : gathering.unlessCut(answer.when());
      if (when != FALSE) {
        Shape boundTemplate = ShapeVariables.bind(template, shared, answer.instance());
        Shape boundRest = ShapeVariables.bind(rest, shared, answer.instance());
        gathering.add(when, answer.ways(), unfolder.solve(boundTemplate, boundRest, mode));
      }
    }
  }
}
