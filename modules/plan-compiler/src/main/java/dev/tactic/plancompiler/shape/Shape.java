package dev.tactic.plancompiler.shape;

import dev.tactic.plancompiler.formula.Condition;
import dev.tactic.plancompiler.formula.Quantity;
import dev.tactic.prolog.Term;
import java.util.List;

/** An immutable term that stands for one Prolog term in each position. */
public sealed interface Shape
    permits CompoundShape,
        Sublist,
        Shape.Variable,
        Shape.Atom,
        Shape.Amount,
        Shape.Literal,
        Shape.OneOf,
        Shape.Hidden {
  static Amount integer(long value) {
    return new Amount(Quantity.of(value));
  }

  /** Whether it holds a variable. */
  default boolean open() {
    return false;
  }

  /** Whether it is not the same, known term in every position. */
  default boolean symbolic() {
    return false;
  }

  /** An unbound variable. */
  record Variable(long id) implements Shape {
    @Override
    public boolean open() {
      return true;
    }
  }

  /** An atom. */
  record Atom(String name) implements Shape {}

  /** An integer. */
  record Amount(Quantity quantity) implements Shape {
    @Override
    public boolean symbolic() {
      return !quantity.isConstant();
    }
  }

  /** The empty list, a float, a string or a large integer: only the engine computes with these. */
  record Literal(Term term) implements Shape {}

  /** One of some atoms, such as a cell's mark. Exactly one option holds in each position. */
  record OneOf(List<Option> options) implements Shape {
    @Override
    public boolean symbolic() {
      return true;
    }
  }

  /** A term that may be passed on but not looked at. Two of them need not be equal. */
  record Hidden() implements Shape {
    @Override
    public boolean symbolic() {
      return true;
    }
  }

  /** A shape that applies only where a condition holds. */
  record Option(Condition when, Shape shape) {}
}
