package dev.tactic.plancompiler.shape;

import dev.tactic.plancompiler.formula.Condition;
import dev.tactic.plancompiler.shape.Shape.Variable;
import org.jspecify.annotations.Nullable;

/** One way for two shapes to unify: in these positions, with these bindings. */
public record Unification(Condition when, Unification.@Nullable Binding bindings) {
  static final Unification START = new Unification(Condition.TRUE, null);

  /** A linked list, so that the matches of one unification can share their start. */
  public record Binding(Variable variable, Shape value, @Nullable Binding earlier) {}

  /** The shape with every bound variable replaced. */
  public Shape apply(Shape shape) {
    return bindings == null ? shape : ShapeVariables.replace(shape, this::value);
  }

  public Shape value(Variable variable) {
    Shape value = follow(variable);
    return value instanceof CompoundShape ? apply(value) : value;
  }

  Shape follow(Shape shape) {
    if (shape instanceof Variable variable) {
      for (Binding binding = bindings; binding != null; binding = binding.earlier()) {
        if (binding.variable().id() == variable.id()) {
          return follow(binding.value());
        }
      }
    }
    return shape;
  }
}
