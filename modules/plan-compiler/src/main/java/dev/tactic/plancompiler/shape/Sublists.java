package dev.tactic.plancompiler.shape;

import dev.tactic.plancompiler.formula.CellPattern;
import dev.tactic.plancompiler.formula.Condition;
import dev.tactic.plancompiler.formula.Conditions;
import dev.tactic.plancompiler.formula.IntegerOperator;
import dev.tactic.plancompiler.formula.Quantities;
import dev.tactic.plancompiler.formula.Quantity;
import dev.tactic.plancompiler.formula.Quantity.Combiner;
import dev.tactic.plancompiler.formula.Quantity.Item;
import dev.tactic.plancompiler.shape.Shape.Option;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The length, the head and the order of lists that depend on the position. */
public final class Sublists {
  /** Up to this many options, "none before it holds" is spelt out; beyond, one scan tells. */
  private static final int FEW = 4;

  private final Conditions conditions;
  private final Quantities quantities;

  /**
   * Which shape comes first.
   *
   * @param options one for each distinct shape; no two hold together
   * @param any where there is a first at all
   */
  public record First(List<Option> options, Condition any) {}

  public Sublists(Conditions conditions, Quantities quantities) {
    this.conditions = conditions;
    this.quantities = quantities;
  }

  public Quantity count(List<Condition> holding) {
    List<Item> ones = new ArrayList<>();
    for (Condition condition : holding) {
      ones.add(new Item(condition, Quantity.of(1)));
    }
    return quantities.fold(Combiner.SUM, ones, 0);
  }

  public First first(List<Option> options) {
    List<Option> firsts = new ArrayList<>();
    if (options.size() <= FEW) {
      Condition earlier = Condition.FALSE;
      for (Option option : options) {
        firsts.add(
            new Option(conditions.and(option.when(), conditions.not(earlier)), option.shape()));
        earlier = conditions.or(earlier, option.when());
      }
      return new First(firsts, earlier);
    }
    Map<Shape, Integer> labels = new LinkedHashMap<>();
    List<CellPattern> implied = new ArrayList<>();
    List<Item> items = new ArrayList<>();
    for (Option option : options) {
      CellPattern pattern = option.when().implied();
      int label = labels.computeIfAbsent(option.shape(), shape -> implied.size());
      if (label == implied.size()) {
        implied.add(pattern);
      }
      implied.set(label, implied.get(label).common(pattern));
      items.add(new Item(option.when(), Quantity.of(label)));
      if (option.when() == Condition.TRUE) {
        break;
      }
    }
    Quantity chosen = quantities.fold(Combiner.FIRST, items, -1);
    labels.forEach(
        (shape, label) -> {
          Condition isChosen = conditions.within(chosen, label, label);
          firsts.add(
              new Option(conditions.and(conditions.matches(implied.get(label)), isChosen), shape));
        });
    boolean certain = items.get(items.size() - 1).when() == Condition.TRUE;
    return new First(
        firsts, certain ? Condition.TRUE : conditions.within(chosen, 0, Long.MAX_VALUE));
  }

  /** For each entry that can be the list's head, from the first on: where it is. */
  List<Condition> heads(Sublist list) {
    List<Option> entries = list.entries();
    if (!list.isRanked()) {
      List<Option> numbered = new ArrayList<>();
      for (Option entry : entries) {
        numbered.add(new Option(entry.when(), Shape.integer(numbered.size())));
      }
      return new Sublist(first(numbered).options()).conditions();
    }
    List<Item> ranks = new ArrayList<>();
    for (Option entry : entries) {
      ranks.add(new Item(entry.when(), list.ranks().get(ranks.size())));
    }
    Quantity least = quantities.extreme(false, ranks);
    List<Condition> heads = new ArrayList<>();
    for (Item rank : ranks) {
      heads.add(conditions.and(rank.when(), quantities.equal(rank.value(), least)));
    }
    return heads;
  }

  /** The same list without ranks: each entry appears once for each place that it might take. */
  public Sublist inOrder(Sublist list) {
    if (!list.isRanked()) {
      return list;
    }
    List<Option> entries = list.entries();
    List<Quantity> places = new ArrayList<>();
    for (Quantity rank : list.ranks()) {
      List<Condition> before = new ArrayList<>();
      for (int other = 0; other < entries.size(); other++) {
        Condition less = quantities.difference(list.ranks().get(other), rank, Long.MIN_VALUE, -1);
        before.add(conditions.and(entries.get(other).when(), less));
      }
      places.add(count(before));
    }
    List<Option> placed = new ArrayList<>();
    for (int place = 0; place < entries.size(); place++) {
      for (int index = 0; index < entries.size(); index++) {
        Condition isThere = conditions.within(places.get(index), place, place);
        Condition when = conditions.and(entries.get(index).when(), isThere);
        if (when != Condition.FALSE) {
          placed.add(new Option(when, entries.get(index).shape()));
        }
      }
    }
    return new Sublist(placed);
  }

  public Sublist reversed(Sublist list) {
    List<Option> entries = new ArrayList<>(list.entries());
    List<Quantity> ranks = new ArrayList<>();
    for (Quantity rank : list.ranks()) {
      ranks.add(0, quantities.calculate(IntegerOperator.MINUS, Quantity.of(0), rank));
    }
    Collections.reverse(entries);
    return new Sublist(entries, ranks);
  }
}
