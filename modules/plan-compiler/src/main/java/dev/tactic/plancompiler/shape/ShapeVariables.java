package dev.tactic.plancompiler.shape;

import dev.tactic.plancompiler.shape.Shape.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Finds and replaces variables, and makes new ones. */
public final class ShapeVariables {
  /** Stored clauses and goals number their variables from 0; new ones lie beyond all of those. */
  private long next = 1L << 32;

  public Variable fresh() {
    return new Variable(next++);
  }

  /** The first of this many new, consecutive numbers. */
  public long reserve(int count) {
    next += count;
    return next - count;
  }

  /** As {@code copy_term/2}. */
  public Shape copy(Shape shape) {
    List<Variable> old = in(shape);
    return renumber(shape, old, reserve(old.size()));
  }

  /** Numbers these variables consecutively. They must include all of the shape's. */
  public static Shape renumber(Shape shape, List<Variable> variables, long first) {
    return replace(shape, variable -> new Variable(first + variables.indexOf(variable)));
  }

  /** In order of first appearance. */
  public static List<Variable> in(Shape shape) {
    List<Variable> found = new ArrayList<>();
    collect(shape, found);
    return found;
  }

  /** Those of {@code shape} that also occur in one of the others. */
  public static List<Variable> shared(Shape shape, Shape... others) {
    List<Variable> found = in(shape);
    if (!found.isEmpty()) {
      List<Variable> elsewhere = new ArrayList<>();
      for (Shape other : others) {
        collect(other, elsewhere);
      }
      found.retainAll(elsewhere);
    }
    return found;
  }

  /** Replaces each variable by the argument of {@code values} at its place, all at once. */
  public static Shape bind(Shape shape, List<Variable> variables, Shape values) {
    if (variables.isEmpty()) {
      return shape;
    }
    CompoundShape tuple = (CompoundShape) values;
    return replace(
        shape,
        variable -> {
          int index = variables.indexOf(variable);
          return index < 0 ? variable : tuple.arg(index);
        });
  }

  public static Shape replace(Shape shape, Function<Variable, Shape> values) {
    if (shape instanceof Variable variable) {
      return values.apply(variable);
    }
    if (!(shape instanceof CompoundShape compound) || !compound.open()) {
      return shape;
    }
    Shape[] args = new Shape[compound.arity()];
    for (int index = 0; index < args.length; index++) {
      args[index] = replace(compound.arg(index), values);
    }
    return new CompoundShape(compound.name(), args);
  }

  private static void collect(Shape shape, List<Variable> found) {
    if (shape instanceof Variable variable) {
      if (!found.contains(variable)) {
        found.add(variable);
      }
    } else if (shape instanceof CompoundShape compound && compound.open()) {
      for (int index = 0; index < compound.arity(); index++) {
        collect(compound.arg(index), found);
      }
    }
  }
}
