package dev.tactic.plancompiler.shape;

import dev.tactic.plancompiler.formula.Condition;
import dev.tactic.plancompiler.formula.Quantity;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A proper list of those entries whose conditions hold, as {@code findall/3} gives.
 *
 * @param ranks empty if the entries stand in order; else one for each, all different in every
 *     position, and the list is in their ascending order
 */
public record Sublist(List<Shape.Option> entries, List<Quantity> ranks) implements Shape {
  public Sublist(List<Shape.Option> entries) {
    this(entries, List.of());
  }

  /** Any proper list in this form, for reading. Its entries may hold variables. */
  public static Optional<Sublist> view(Shape list) {
    if (list instanceof Sublist sublist) {
      return Optional.of(sublist);
    }
    List<Option> entries = new ArrayList<>();
    Shape rest = list;
    while (rest instanceof CompoundShape cell && cell.is(CompoundShape.CONS, 2)) {
      entries.add(new Option(Condition.TRUE, cell.arg(0)));
      rest = cell.arg(1);
    }
    if (rest instanceof Sublist tail && !tail.isRanked()) {
      entries.addAll(tail.entries);
    } else if (!rest.equals(CompoundShape.NIL)) {
      return Optional.empty();
    }
    return Optional.of(new Sublist(entries));
  }

  /** The shape of this list: a plain list if it can be, else one without variables. */
  public Shape shape() {
    if (isPlain() || entries.isEmpty()) {
      return CompoundShape.list(items(), CompoundShape.NIL);
    }
    List<Option> closed = new ArrayList<>();
    for (Option entry : entries) {
      closed.add(entry.shape().open() ? new Option(entry.when(), new Hidden()) : entry);
    }
    return new Sublist(closed, ranks);
  }

  public boolean isRanked() {
    return !ranks.isEmpty();
  }

  /** Whether its length and order are the same in every position. */
  public boolean isPlain() {
    for (Option entry : entries) {
      if (entry.when() != Condition.TRUE) {
        return false;
      }
    }
    return !isRanked();
  }

  public boolean hasOpenItem() {
    for (Option entry : entries) {
      if (entry.shape().open()) {
        return true;
      }
    }
    return false;
  }

  public List<Shape> items() {
    List<Shape> items = new ArrayList<>();
    for (Option entry : entries) {
      items.add(entry.shape());
    }
    return items;
  }

  public List<Condition> conditions() {
    List<Condition> conditions = new ArrayList<>();
    for (Option entry : entries) {
      conditions.add(entry.when());
    }
    return conditions;
  }

  /** The list's tail, in the positions where this entry is its head. */
  Shape after(int head) {
    if (!isRanked()) {
      return new Sublist(entries.subList(head + 1, entries.size())).shape();
    }
    List<Option> others = new ArrayList<>(entries);
    List<Quantity> otherRanks = new ArrayList<>(ranks);
    others.remove(head);
    otherRanks.remove(head);
    return new Sublist(others, otherRanks).shape();
  }

  @Override
  public boolean symbolic() {
    return true;
  }
}
