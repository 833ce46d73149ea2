package dev.tactic.plancompiler.shape;

import dev.tactic.plancompiler.formula.CompileBudget;
import dev.tactic.plancompiler.formula.Condition;
import dev.tactic.plancompiler.formula.Conditions;
import dev.tactic.plancompiler.formula.IntegerOperator;
import dev.tactic.plancompiler.formula.Obstacle;
import dev.tactic.plancompiler.formula.Quantities;
import dev.tactic.plancompiler.formula.Quantity;
import dev.tactic.plancompiler.shape.Shape.Amount;
import dev.tactic.plancompiler.shape.Shape.Option;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * A stable sort of a list that depends on the position. Known keys are sorted here and now. Keys
 * with computed integers, such as {@code Score-Row-Col}, are each packed into one rank, with a
 * digit for each part and a last digit for the entry's place.
 */
public final class ShapeSort {
  private final Conditions conditions;
  private final Quantities quantities;
  private final Unifier unifier;
  private final CompileBudget budget;

  public ShapeSort(
      Conditions conditions, Quantities quantities, Unifier unifier, CompileBudget budget) {
    this.conditions = conditions;
    this.quantities = quantities;
    this.unifier = unifier;
    this.budget = budget;
  }

  /** Takes one key for each entry. Where {@code distinct}, the first of equal keys stays. */
  public Sublist sort(
      List<Option> entries, List<Shape> keys, boolean descending, boolean distinct) {
    budget.charge(entries.size());
    if (keys.stream().noneMatch(Shape::symbolic)) {
      return sortKnown(entries, keys, descending, distinct);
    }
    List<Quantity> packed = pack(Collections.nCopies(keys.size(), Quantity.of(0)), keys);
    Quantity radix = Quantity.of(descending ? -keys.size() : keys.size());
    List<Quantity> ranks = new ArrayList<>();
    for (int index = 0; index < keys.size(); index++) {
      Quantity shifted = quantities.calculate(IntegerOperator.TIMES, packed.get(index), radix);
      ranks.add(quantities.calculate(IntegerOperator.PLUS, shifted, Quantity.of(index)));
    }
    return new Sublist(distinct ? withoutRepeats(entries, keys) : entries, ranks);
  }

  /** The same entries, each only where no earlier one has its key. */
  public List<Option> withoutRepeats(List<Option> entries, List<Shape> keys) {
    List<Option> kept = new ArrayList<>();
    for (Option entry : entries) {
      Shape key = keys.get(kept.size());
      List<Condition> twins = new ArrayList<>();
      budget.charge(1 + kept.size() / 4);
      for (int earlier = 0; earlier < kept.size(); earlier++) {
        if (!Unifier.clash(keys.get(earlier), key)) {
          Condition same = unifier.identical(keys.get(earlier), key);
          twins.add(conditions.and(entries.get(earlier).when(), same));
        }
      }
      Condition stays = conditions.and(entry.when(), conditions.not(conditions.any(twins)));
      kept.add(new Option(stays, entry.shape()));
    }
    return kept;
  }

  private Sublist sortKnown(
      List<Option> entries, List<Shape> keys, boolean descending, boolean distinct) {
    Comparator<Shape> order = Shapes::compare;
    TreeMap<Shape, List<Option>> groups = new TreeMap<>(descending ? order.reversed() : order);
    for (int index = 0; index < keys.size(); index++) {
      groups.computeIfAbsent(keys.get(index), key -> new ArrayList<>()).add(entries.get(index));
    }
    List<Option> sorted = new ArrayList<>();
    for (List<Option> group : groups.values()) {
      sorted.addAll(distinct ? firstOf(group) : group);
    }
    return new Sublist(sorted);
  }

  private List<Option> firstOf(List<Option> group) {
    Shape shape = group.get(0).shape();
    if (group.stream().allMatch(entry -> entry.shape().equals(shape))) {
      return List.of(new Option(conditions.any(new Sublist(group).conditions()), shape));
    }
    return withoutRepeats(group, Collections.nCopies(group.size(), CompoundShape.NIL));
  }

  /** Appends to each rank the digits of its key. */
  private List<Quantity> pack(List<Quantity> ranks, List<Shape> keys) {
    if (keys.stream().noneMatch(Shape::symbolic)) {
      TreeSet<Shape> distinct = new TreeSet<>(Shapes::compare);
      distinct.addAll(keys);
      List<Shape> ascending = new ArrayList<>(distinct);
      return append(ranks, keys.stream().map(key -> Quantity.of(ascending.indexOf(key))).toList());
    }
    if (keys.stream().allMatch(Amount.class::isInstance)) {
      return append(ranks, keys.stream().map(key -> ((Amount) key).quantity()).toList());
    }
    if (!(keys.get(0) instanceof CompoundShape first) || !first.sharesFunctorWith(keys)) {
      throw new Obstacle("sorts terms whose form depends on the position");
    }
    List<Quantity> packed = ranks;
    for (int index = 0; index < first.arity(); index++) {
      packed = pack(packed, CompoundShape.column(keys, index));
    }
    return packed;
  }

  private List<Quantity> append(List<Quantity> ranks, List<Quantity> digits) {
    Quantity low = Quantity.of(digits.stream().mapToLong(Quantity::low).min().orElseThrow());
    Quantity high = Quantity.of(digits.stream().mapToLong(Quantity::high).max().orElseThrow());
    Quantity radix = Quantity.of(quantities.calculate(IntegerOperator.MINUS, high, low).low() + 1);
    List<Quantity> longer = new ArrayList<>();
    for (int index = 0; index < ranks.size(); index++) {
      Quantity shifted = quantities.calculate(IntegerOperator.TIMES, ranks.get(index), radix);
      longer.add(quantities.calculate(IntegerOperator.PLUS, digits.get(index), shifted));
    }
    return longer;
  }
}
