package dev.tactic.plancompiler.shape;

import static dev.tactic.plancompiler.formula.Condition.FALSE;

import dev.tactic.plancompiler.formula.CompileBudget;
import dev.tactic.plancompiler.formula.Condition;
import dev.tactic.plancompiler.formula.Conditions;
import dev.tactic.plancompiler.formula.Obstacle;
import dev.tactic.plancompiler.formula.Quantities;
import dev.tactic.plancompiler.shape.Shape.Amount;
import dev.tactic.plancompiler.shape.Shape.OneOf;
import dev.tactic.plancompiler.shape.Shape.Option;
import dev.tactic.plancompiler.shape.Shape.Variable;
import java.util.ArrayList;
import java.util.List;

/** Unifies shapes in all positions at once. No two of the matches that it gives hold together. */
public final class Unifier {
  private final Conditions conditions;
  private final Quantities quantities;
  private final Sublists sublists;
  private final CompileBudget budget;

  public Unifier(
      Conditions conditions, Quantities quantities, Sublists sublists, CompileBudget budget) {
    this.conditions = conditions;
    this.quantities = quantities;
    this.sublists = sublists;
    this.budget = budget;
  }

  public List<Unification> unify(Shape left, Shape right) {
    return unify(Unification.START, left, right);
  }

  /** Where {@code left == right}. */
  public Condition identical(Shape left, Shape right) {
    if (!left.symbolic() && !right.symbolic()) {
      return left.equals(right) ? Condition.TRUE : FALSE;
    }
    if ((left instanceof Shape.Hidden) || (right instanceof Shape.Hidden)) {
      throw hidden();
    }
    List<Condition> ways = new ArrayList<>();
    for (Unification match : unify(left, right)) {
      if (match.bindings() == null) {
        ways.add(match.when());
      } else if (Shapes.holdsHidden(left) || Shapes.holdsHidden(right)) {
        throw hidden();
      }
    }
    return conditions.any(ways);
  }

  /** A quick test that spares most clauses their renaming. False says nothing. */
  public static boolean clash(Shape left, Shape right) {
    if (left instanceof CompoundShape first && right instanceof CompoundShape second) {
      return !first.is(second.name(), second.arity()) || clashInArguments(first, second);
    }
    if (left instanceof CompoundShape || right instanceof CompoundShape) {
      return isKnownAtomic(left) || isKnownAtomic(right);
    }
    return isKnownAtomic(left) && isKnownAtomic(right) && !left.equals(right);
  }

  private static boolean isKnownAtomic(Shape shape) {
    return !(shape instanceof CompoundShape) && !shape.open() && !shape.symbolic();
  }

  /** Like {@link #clash}, for terms of one arity whose names do not matter. */
  public static boolean clashInArguments(CompoundShape left, CompoundShape right) {
    for (int index = 0; index < left.arity(); index++) {
      if (clash(left.arg(index), right.arg(index))) {
        return true;
      }
    }
    return false;
  }

  /** Like {@link #unify}, for terms of one arity whose names do not matter. */
  public List<Unification> unifyArguments(CompoundShape left, CompoundShape right) {
    return unifyArgs(Unification.START, left, right);
  }

  private List<Unification> unify(Unification match, Shape leftShape, Shape rightShape) {
    Shape left = match.follow(leftShape);
    Shape right = match.follow(rightShape);
    if (right instanceof Variable variable) {
      return List.of(bind(match, variable, left));
    } else if (left instanceof Variable variable) {
      return List.of(bind(match, variable, right));
    } else if (left instanceof Shape.Hidden || right instanceof Shape.Hidden) {
      throw hidden();
    } else if (left instanceof OneOf choice) {
      return where(match, isOneOf(choice, right));
    } else if (right instanceof OneOf choice) {
      return where(match, isOneOf(choice, left));
    } else if (left instanceof Sublist list) {
      return unifyList(match, list, right);
    } else if (right instanceof Sublist list) {
      return unifyList(match, list, left);
    } else if (left instanceof Amount first && right instanceof Amount second) {
      return where(match, quantities.equal(first.quantity(), second.quantity()));
    } else if (left instanceof CompoundShape first
        && right instanceof CompoundShape second
        && (first.open() || second.open() || first.symbolic() || second.symbolic())) {
      return first.is(second.name(), second.arity()) ? unifyArgs(match, first, second) : List.of();
    }
    return left.equals(right) ? List.of(match) : List.of();
  }

  private List<Unification> unifyArgs(Unification match, CompoundShape left, CompoundShape right) {
    List<Unification> matches = List.of(match);
    for (int index = 0; index < left.arity() && !matches.isEmpty(); index++) {
      if (matches.size() == 1) {
        matches = unify(matches.get(0), left.arg(index), right.arg(index));
      } else {
        List<Unification> next = new ArrayList<>();
        for (Unification each : matches) {
          next.addAll(unify(each, left.arg(index), right.arg(index)));
        }
        matches = next;
      }
    }
    return matches;
  }

  private Condition isOneOf(OneOf choice, Shape other) {
    List<Condition> ways = new ArrayList<>();
    for (Option option : choice.options()) {
      for (Unification match : unify(option.shape(), other)) {
        ways.add(conditions.and(option.when(), match.when()));
      }
    }
    return conditions.any(ways);
  }

  private List<Unification> unifyList(Unification match, Sublist list, Shape other) {
    if (other.equals(CompoundShape.NIL)) {
      return where(match, conditions.not(conditions.any(list.conditions())));
    }
    if (other instanceof Sublist) {
      throw new Obstacle("compares two lists that both depend on the position");
    }
    List<Unification> matches = new ArrayList<>();
    if (other instanceof CompoundShape cell && cell.is(CompoundShape.CONS, 2)) {
      List<Condition> heads = sublists.heads(list);
      for (int index = 0; index < heads.size(); index++) {
        budget.charge(1 + heads.size() / 8);
        for (Unification start : where(match, heads.get(index))) {
          for (Unification head : unify(start, list.entries().get(index).shape(), cell.arg(0))) {
            matches.addAll(unify(head, list.after(index), cell.arg(1)));
          }
        }
      }
    }
    return matches;
  }

  private List<Unification> where(Unification match, Condition condition) {
    Condition both = conditions.and(match.when(), condition);
    return both == FALSE ? List.of() : List.of(new Unification(both, match.bindings()));
  }

  private static Unification bind(Unification match, Variable variable, Shape value) {
    if (variable.equals(value)) {
      return match;
    }
    if (value instanceof CompoundShape
        && value.open()
        && ShapeVariables.in(match.apply(value)).contains(variable)) {
      throw new Obstacle("builds a cyclic term");
    }
    return new Unification(
        match.when(), new Unification.Binding(variable, value, match.bindings()));
  }

  private static Obstacle hidden() {
    return new Obstacle("looks into a term that only the engine knows");
  }
}
