package dev.tactic.plancompiler.shape;

import dev.tactic.plancompiler.formula.Obstacle;
import dev.tactic.plancompiler.shape.Shape.Variable;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Translates between the engine's terms and shapes. */
public final class Translation {
  /** Begins the names that only the compiler's own goals may have. */
  public static final String RESERVED = "$";

  private final Map<String, Variable> named = new HashMap<>();
  private int variables;

  /** How many variables the shapes so far have. They are numbered from 0. */
  public int variables() {
    return variables;
  }

  public Shape shape(Term term) {
    return shape(term, 0);
  }

  private Shape shape(Term term, int depth) {
    CompoundShape.requireShallow(depth);
    if (term instanceof Term.Variable variable) {
      return variable.name().equals("_")
          ? new Variable(variables++)
          : named.computeIfAbsent(variable.name(), name -> new Variable(variables++));
    } else if (term instanceof Term.Atom atom) {
      return new Shape.Atom(unreserved(atom.name()));
    } else if (term instanceof Term.Int integer) {
      return Shape.integer(integer.value());
    } else if (term instanceof Term.Items list) {
      return CompoundShape.list(shapes(list.items(), depth), shape(list.tail(), depth + 1));
    } else if (term instanceof Term.Compound compound && !compound.args().isEmpty()) {
      Shape[] args = shapes(compound.args(), depth).toArray(new Shape[0]);
      return new CompoundShape(unreserved(compound.name()), args);
    } else if (term instanceof Term.Compound) {
      throw new Obstacle("holds the term " + term);
    } else if (term instanceof Term.Opaque) {
      throw new Obstacle("holds a cyclic or very large term");
    }
    return new Shape.Literal(term);
  }

  private List<Shape> shapes(List<Term> terms, int depth) {
    List<Shape> shapes = new ArrayList<>();
    for (Term term : terms) {
      shapes.add(shape(term, depth + 1));
    }
    return shapes;
  }

  private static String unreserved(String name) {
    if (name.startsWith(RESERVED)) {
      throw new Obstacle("uses a name that starts with " + RESERVED);
    }
    return name;
  }

  /** Assumes that the shape is not symbolic. */
  public static Term term(Shape shape) {
    if (shape instanceof Variable variable) {
      return Term.variable("V" + variable.id());
    } else if (shape instanceof Shape.Atom atom) {
      return Term.atom(atom.name());
    } else if (shape instanceof Shape.Amount amount) {
      return Term.integer(amount.quantity().low());
    } else if (shape instanceof Shape.Literal literal) {
      return literal.term();
    }
    List<Term> parts = new ArrayList<>();
    Shape rest = shape;
    while (rest instanceof CompoundShape cell && cell.is(CompoundShape.CONS, 2)) {
      parts.add(term(cell.arg(0)));
      rest = cell.arg(1);
    }
    if (!parts.isEmpty()) {
      return new Term.Items(parts, term(rest));
    }
    CompoundShape compound = (CompoundShape) shape;
    for (Shape arg : compound.args()) {
      parts.add(term(arg));
    }
    return new Term.Compound(compound.name(), parts);
  }
}
