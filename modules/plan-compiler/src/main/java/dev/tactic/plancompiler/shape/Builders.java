package dev.tactic.plancompiler.shape;

import dev.tactic.plancompiler.formula.CompileBudget;
import dev.tactic.plancompiler.formula.Conditions;
import dev.tactic.plancompiler.formula.Quantities;

/** The builders that one compilation shares. */
public final class Builders {
  public final CompileBudget budget;
  public final Conditions conditions;
  public final Quantities quantities;
  public final ShapeVariables variables = new ShapeVariables();
  public final Sublists sublists;
  public final Unifier unifier;
  public final ShapeSort sorting;
  public final ShapeSplitter splitter;

  public Builders(CompileBudget budget) {
    this.budget = budget;
    conditions = new Conditions(budget);
    quantities = new Quantities(conditions, budget);
    sublists = new Sublists(conditions, quantities);
    unifier = new Unifier(conditions, quantities, sublists, budget);
    sorting = new ShapeSort(conditions, quantities, unifier, budget);
    splitter = new ShapeSplitter(conditions, quantities, sublists, budget);
  }
}
