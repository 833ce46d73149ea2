package dev.tactic.plancompiler.shape;

import dev.tactic.plancompiler.formula.CompileBudget;
import dev.tactic.plancompiler.formula.Condition;
import dev.tactic.plancompiler.formula.Conditions;
import dev.tactic.plancompiler.formula.Obstacle;
import dev.tactic.plancompiler.formula.Quantities;
import dev.tactic.plancompiler.shape.Shape.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Spells out a shape as the known terms that it may be: the last resort for a built-in. */
public final class ShapeSplitter {
  private static final int MOST_CASES = 1024;

  private final Conditions conditions;
  private final Quantities quantities;
  private final Sublists sublists;
  private final CompileBudget budget;

  ShapeSplitter(
      Conditions conditions, Quantities quantities, Sublists sublists, CompileBudget budget) {
    this.conditions = conditions;
    this.quantities = quantities;
    this.sublists = sublists;
    this.budget = budget;
  }

  /** Shapes that are not symbolic. Exactly one of them holds in each position. */
  public List<Option> cases(Shape shape) {
    List<Option> cases = new ArrayList<>();
    split(Condition.TRUE, shape, cases);
    return cases;
  }

  private void split(Condition when, Shape shape, List<Option> cases) {
    budget.charge(2);
    Set<Shape> parts = Shapes.symbolicParts(shape);
    if (cases.size() == MOST_CASES || parts.size() > Long.SIZE) {
      throw tooMany();
    }
    if (parts.isEmpty()) {
      cases.add(new Option(when, shape));
      return;
    }
    Shape part = parts.iterator().next();
    for (Option option : options(part)) {
      Condition both = conditions.and(when, option.when());
      if (both != Condition.FALSE) {
        split(both, Shapes.replace(shape, part, option.shape()), cases);
      }
    }
  }

  private List<Option> options(Shape part) {
    if (part instanceof Shape.OneOf choice) {
      return choice.options();
    }
    List<Option> options = new ArrayList<>();
    if (part instanceof Shape.Amount amount) {
      for (long value : quantities.values(amount.quantity())) {
        options.add(
            new Option(conditions.within(amount.quantity(), value, value), Shape.integer(value)));
      }
    } else if (part instanceof Sublist list && list.entries().size() <= Long.SIZE) {
      options.add(new Option(conditions.not(conditions.any(list.conditions())), CompoundShape.NIL));
      List<Condition> heads = sublists.heads(list);
      for (int index = 0; index < heads.size(); index++) {
        Shape head = list.entries().get(index).shape();
        options.add(
            new Option(
                heads.get(index), new CompoundShape(CompoundShape.CONS, head, list.after(index))));
      }
    } else {
      throw tooMany();
    }
    return options;
  }

  private static Obstacle tooMany() {
    return new Obstacle("gives a built-in a term that can take too many forms");
  }
}
