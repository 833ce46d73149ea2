package dev.tactic.plancompiler.shape;

import dev.tactic.plancompiler.formula.Obstacle;
import dev.tactic.plancompiler.shape.Shape.Amount;
import dev.tactic.plancompiler.shape.Shape.Atom;
import dev.tactic.prolog.Term;
import java.util.LinkedHashSet;
import java.util.Set;

/** Questions about shapes that need no conditions. */
public final class Shapes {
  private Shapes() {}

  /**
   * The standard order, for ground terms of numbers, atoms and compounds. The engine alone knows
   * how the rest compare.
   */
  public static int compare(Shape left, Shape right) {
    int kinds = Integer.compare(kind(left), kind(right));
    if (kinds != 0) {
      return kinds;
    } else if (left instanceof Amount first && right instanceof Amount second) {
      return Long.compare(first.quantity().low(), second.quantity().low());
    } else if (kind(left) == 0) {
      int order = Double.compare(number(left), number(right));
      return order != 0 ? order : Boolean.compare(left instanceof Amount, right instanceof Amount);
    } else if (left instanceof Atom first && right instanceof Atom second) {
      return compareNames(first.name(), second.name());
    } else if (left instanceof CompoundShape first && right instanceof CompoundShape second) {
      int order = Integer.compare(first.arity(), second.arity());
      order = order != 0 ? order : compareNames(first.name(), second.name());
      for (int index = 0; order == 0 && index < first.arity(); index++) {
        order = compare(first.arg(index), second.arg(index));
      }
      return order;
    } else if (left.equals(right)) {
      return 0;
    }
    throw unordered();
  }

  private static int kind(Shape shape) {
    if (shape instanceof CompoundShape) {
      return 2;
    } else if (shape instanceof Atom || shape.equals(CompoundShape.NIL)) {
      return 1;
    } else if ((shape instanceof Amount && !shape.symbolic()) || !Double.isNaN(number(shape))) {
      return 0;
    }
    throw unordered();
  }

  /** A number's value, where comparing it as a float is beyond doubt. */
  private static double number(Shape shape) {
    if (shape instanceof Amount amount && !amount.symbolic()) {
      double value = (double) amount.quantity().low();
      if (Math.abs(value) < 0x1p53) {
        return value;
      }
    } else if (shape instanceof Shape.Literal literal
        && literal.term() instanceof Term.Real real
        && Double.compare(real.value(), -0.0) != 0) {
      return real.value();
    }
    throw unordered();
  }

  private static int compareNames(String left, String right) {
    if (left.equals(right)) {
      return 0;
    }
    for (char letter : (left + right).toCharArray()) {
      if (letter > '~') {
        throw unordered();
      }
    }
    return left.compareTo(right);
  }

  private static Obstacle unordered() {
    return new Obstacle("orders terms other than numbers, atoms and compounds of them");
  }

  /** The distinct parts that depend on the position, from the left. */
  public static Set<Shape> symbolicParts(Shape shape) {
    Set<Shape> parts = new LinkedHashSet<>();
    if (shape instanceof CompoundShape compound && compound.symbolic()) {
      for (Shape arg : compound.args()) {
        parts.addAll(symbolicParts(arg));
      }
    } else if (shape.symbolic()) {
      parts.add(shape);
    }
    return parts;
  }

  /** The marks and integers that occur nowhere but within the items of a goal's lists. */
  public static Set<Shape> partsOnlyInItems(CompoundShape goal) {
    Set<Shape> parts = symbolicParts(goal);
    for (Shape arg : goal.args()) {
      Shape rest = arg;
      while (rest instanceof CompoundShape cell && cell.is(CompoundShape.CONS, 2)) {
        rest = cell.arg(1);
      }
      parts.removeAll(symbolicParts(rest));
    }
    parts.removeIf(part -> !(part instanceof Shape.OneOf || part instanceof Amount));
    return parts;
  }

  /** Whether it is a list, or could be bound to one. */
  public static boolean isPartialList(Shape shape) {
    return (shape instanceof CompoundShape cell && cell.is(CompoundShape.CONS, 2))
        ? isPartialList(cell.arg(1))
        : shape instanceof Shape.Variable
            || shape instanceof Sublist
            || shape.equals(CompoundShape.NIL);
  }

  public static boolean holdsHidden(Shape shape) {
    for (Shape part : symbolicParts(shape)) {
      if (part instanceof Shape.Hidden
          || (part instanceof Sublist list
              && list.items().stream().anyMatch(Shapes::holdsHidden))) {
        return true;
      }
    }
    return false;
  }

  /** Replaces every occurrence of one of the {@link #symbolicParts}. */
  public static Shape replace(Shape shape, Shape part, Shape replacement) {
    if (!(shape instanceof CompoundShape compound) || !compound.symbolic()) {
      return shape.equals(part) ? replacement : shape;
    }
    Shape[] args = new Shape[compound.arity()];
    for (int index = 0; index < args.length; index++) {
      args[index] = replace(compound.arg(index), part, replacement);
    }
    return new CompoundShape(compound.name(), args);
  }
}
