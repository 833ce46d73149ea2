package dev.tactic.plancompiler.unfold;

import dev.tactic.plancompiler.formula.Obstacle;
import dev.tactic.plancompiler.shape.CompoundShape;
import dev.tactic.plancompiler.shape.Shape;
import dev.tactic.plancompiler.shape.Translation;
import org.jspecify.annotations.Nullable;

/** Puts the body of a clause, or the argument of {@code call/1}, into the form that is unfolded. */
final class BodyNormalizer {
  static final Shape CUT = new Shape.Atom("!");
  static final Shape TRUE = new Shape.Atom("true");
  static final Shape FAIL = new Shape.Atom("fail");

  private BodyNormalizer() {}

  /**
   * Makes a variable goal a call, so that no later binding can turn it into a cut, and turns {@code
   * A, !, B} into {@code (A -> !, B)}, which has far fewer answers to cut.
   *
   * @param inLibrary whether the goals mean the library's predicates, whatever the program defines
   */
  static Shape prepare(Shape body, boolean inLibrary) {
    if (body instanceof Shape.Variable) {
      return new CompoundShape(Translation.RESERVED + "call", body);
    }
    if (body instanceof CompoundShape pair && isControl(pair)) {
      Shape first = prepare(pair.arg(0), inLibrary);
      if (!pair.is(",", 2) && !pair.is(";", 2) && pair.arity() == 2 && hasCut(first)) {
        first = new CompoundShape(Translation.RESERVED + "call", first);
      }
      if (pair.arity() == 1) {
        return new CompoundShape(pair.name(), first);
      }
      Shape second = prepare(pair.arg(1), inLibrary);
      return pair.is(",", 2)
          ? conjunction(first, second)
          : new CompoundShape(pair.name(), first, second);
    }
    if (body instanceof CompoundShape goal) {
      return inLibrary ? library(goal.name(), goal.args().toArray(new Shape[0])) : goal;
    }
    if (body instanceof Shape.Atom) {
      return body;
    }
    throw new Obstacle("calls something that is no goal, or that depends on the position");
  }

  /** A goal for the library's predicate, even where the program has its own of that name. */
  static CompoundShape library(String name, Shape... args) {
    return new CompoundShape(Translation.RESERVED + name, args);
  }

  /** Whether a prepared goal can cut the clause that it stands in. */
  static boolean hasCut(Shape goal) {
    if (goal instanceof CompoundShape pair && pair.arity() == 2 && isControl(pair)) {
      return hasCut(pair.arg(0)) || hasCut(pair.arg(1));
    }
    return goal.equals(CUT);
  }

  /** Whether a prepared body has no solution without passing its cut. */
  static boolean commits(Shape body) {
    return startsWithCut(body) || committedTest(body) != null;
  }

  /** The {@code Test -> !, Rest} of a goal that {@link #committed} made. */
  private static @Nullable CompoundShape committedTest(Shape goal) {
    if (goal instanceof CompoundShape choice
        && choice.is(";", 2)
        && choice.arg(1).equals(FAIL)
        && choice.arg(0) instanceof CompoundShape test
        && test.is("->", 2)
        && startsWithCut(test.arg(1))) {
      return test;
    }
    return null;
  }

  private static boolean isControl(CompoundShape goal) {
    return goal.is(",", 2)
        || goal.is(";", 2)
        || goal.is("->", 2)
        || goal.is("*->", 2)
        || goal.is("\\+", 1);
  }

  private static Shape conjunction(Shape first, Shape second) {
    if (!hasCut(first)) {
      if (startsWithCut(second)) {
        return committed(first, second);
      }
      CompoundShape test = committedTest(second);
      if (test != null) {
        return committed(new CompoundShape(",", first, test.arg(0)), test.arg(1));
      }
    }
    return new CompoundShape(",", first, second);
  }

  /** The else branch keeps an enclosing disjunction from reading this as its own condition. */
  private static Shape committed(Shape test, Shape rest) {
    return new CompoundShape(";", new CompoundShape("->", test, rest), FAIL);
  }

  private static boolean startsWithCut(Shape goal) {
    return goal.equals(CUT)
        || (goal instanceof CompoundShape pair && pair.is(",", 2) && pair.arg(0).equals(CUT));
  }
}
