package dev.tactic.plancompiler.unfold;

import dev.tactic.plancompiler.formula.Condition;
import dev.tactic.plancompiler.formula.IntegerOperator;
import dev.tactic.plancompiler.formula.Obstacle;
import dev.tactic.plancompiler.formula.Quantity;
import dev.tactic.plancompiler.shape.Builders;
import dev.tactic.plancompiler.shape.CompoundShape;
import dev.tactic.plancompiler.shape.Shape;
import dev.tactic.plancompiler.shape.Shape.Amount;
import dev.tactic.plancompiler.shape.Shape.Option;
import dev.tactic.plancompiler.shape.Sublist;
import dev.tactic.plancompiler.shape.Sublists;
import dev.tactic.plancompiler.shape.Unifier;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The list predicates that can take a whole {@link Sublist} at once, given a proper list. */
final class ListGoals implements GoalFamily {
  private final Builders algebra;
  private final Sublists sublists;

  ListGoals(Builders algebra) {
    this.algebra = algebra;
    sublists = algebra.sublists;
  }

  @Override
  public @Nullable SymbolicOutcome solve(String predicate, SymbolicCall call) {
    return switch (predicate) {
      case "member/2" -> with(call, 1, list -> call.unifyEach(call.arg(0), ordered(list), false));
      case "select/3" -> with(call, 1, list -> select(call, list));
      case "nth0/3" -> with(call, 1, list -> nth(call, list, 0));
      case "nth1/3" -> with(call, 1, list -> nth(call, list, 1));
      case "length/2" -> with(call, 0, list -> length(call, list));
      case "append/3" -> with(call, 0, list -> append(call, list));
      case "reverse/2" -> with(call, 0, list -> give(call, sublists.reversed(list)));
      case "pairs_keys/2" -> with(call, 0, list -> give(call, sides(list, 0)));
      case "pairs_values/2" -> with(call, 0, list -> give(call, sides(list, 1)));
      case "sum_list/2", "sumlist/2" -> with(call, 0, list -> sum(call, list));
      case "max_list/2" -> with(call, 0, list -> extreme(call, list, true));
      case "min_list/2" -> with(call, 0, list -> extreme(call, list, false));
      case "list_to_set/2" -> with(call, 0, list -> toSet(call, sublists.inOrder(list)));
      case "sort/2" -> with(call, 0, list -> sort(call, list, 0, "@<"));
      case "msort/2" -> with(call, 0, list -> sort(call, list, 0, "@=<"));
      case "keysort/2" -> with(call, 0, list -> sort(call, requirePairs(list), 1, "@=<"));
      case "sort/4" ->
          call.arg(0) instanceof Amount key
                  && !key.symbolic()
                  && call.arg(1) instanceof Shape.Atom order
                  && List.of("@<", "@=<", "@>", "@>=").contains(order.name())
              ? with(call, 2, list -> sort(call, list, key.quantity().low(), order.name()))
              : null;
      case "first_entry/4" ->
          call.arg(0) instanceof Sublist list ? firstEntry(call, list) : SymbolicOutcome.FAILURE;
      default -> null;
    };
  }

  private @Nullable SymbolicOutcome with(
      SymbolicCall call, int index, Function<Sublist, @Nullable SymbolicOutcome> goal) {
    Sublist list = Sublist.view(call.arg(index)).orElse(null);
    if (list == null) {
      return null;
    }
    algebra.budget.charge(list.entries().size() / 4);
    return goal.apply(list);
  }

  private List<Option> ordered(Sublist list) {
    return sublists.inOrder(list).entries();
  }

  private static SymbolicOutcome give(SymbolicCall call, Sublist result) {
    return call.unify(call.arg(call.goal().arity() - 1), result.shape());
  }

  private SymbolicOutcome select(SymbolicCall call, Sublist list) {
    List<Option> entries = ordered(list);
    List<Option> options = new ArrayList<>();
    for (int index = 0; index < entries.size(); index++) {
      Option entry = entries.get(index);
      if (!Unifier.clash(call.arg(0), entry.shape())) {
        algebra.budget.charge(entries.size() / 4);
        List<Option> others = new ArrayList<>(entries);
        others.remove(index);
        options.add(new Option(entry.when(), pair(entry.shape(), new Sublist(others).shape())));
      }
    }
    return call.unifyEach(pair(call.arg(0), call.arg(2)), options, false);
  }

  private @Nullable SymbolicOutcome nth(SymbolicCall call, Sublist list, int base) {
    if (!isCounter(call.arg(0), base)) {
      return null;
    }
    List<Condition> before = new ArrayList<>();
    List<Option> options = new ArrayList<>();
    boolean plain = list.isPlain();
    for (Option entry : ordered(list)) {
      Quantity skipped = plain ? Quantity.of(before.size()) : sublists.count(before);
      Quantity place =
          algebra.quantities.calculate(IntegerOperator.PLUS, skipped, Quantity.of(base));
      options.add(new Option(entry.when(), pair(new Amount(place), entry.shape())));
      before.add(entry.when());
    }
    return call.unifyEach(pair(call.arg(0), call.arg(2)), options, call.arg(0) instanceof Amount);
  }

  private @Nullable SymbolicOutcome length(SymbolicCall call, Sublist list) {
    return isCounter(call.arg(1), 0)
        ? call.unify(call.arg(1), new Amount(sublists.count(list.conditions())))
        : null;
  }

  private static boolean isCounter(Shape shape, int least) {
    return shape instanceof Shape.Variable
        || (shape instanceof Amount amount && amount.quantity().low() >= least);
  }

  private @Nullable SymbolicOutcome append(SymbolicCall call, Sublist front) {
    if (front.isPlain()) {
      return call.unify(call.arg(2), CompoundShape.list(front.items(), call.arg(1)));
    }
    return with(
        call,
        1,
        back -> {
          List<Option> both = new ArrayList<>(ordered(front));
          both.addAll(ordered(back));
          return give(call, new Sublist(both));
        });
  }

  private SymbolicOutcome sum(SymbolicCall call, Sublist list) {
    Quantity sum = algebra.quantities.fold(Quantity.Combiner.SUM, numbers(list), 0);
    return call.unify(call.arg(1), new Amount(sum));
  }

  private @Nullable SymbolicOutcome extreme(SymbolicCall call, Sublist list, boolean greatest) {
    if (list.entries().isEmpty()) {
      return null;
    }
    Amount extreme = new Amount(algebra.quantities.extreme(greatest, numbers(list)));
    Condition filled = algebra.conditions.any(list.conditions());
    return call.unifyEach(call.arg(1), List.of(new Option(filled, extreme)), true);
  }

  private SymbolicOutcome sort(SymbolicCall call, Sublist list, long key, String order) {
    List<Option> entries = key == 0 ? list.entries() : ordered(list);
    List<Shape> keys = new ArrayList<>();
    for (Option entry : entries) {
      if (key == 0) {
        keys.add(entry.shape());
      } else if (entry.shape() instanceof CompoundShape item && key > 0 && key <= item.arity()) {
        keys.add(item.arg((int) key - 1));
      } else {
        throw new Obstacle("sorts on a key that an item lacks");
      }
    }
    return give(
        call, algebra.sorting.sort(entries, keys, order.contains(">"), !order.contains("=")));
  }

  private SymbolicOutcome toSet(SymbolicCall call, Sublist list) {
    return give(call, new Sublist(algebra.sorting.withoutRepeats(list.entries(), list.items())));
  }

  /** For the prelude: {@code first_entry(+Sublist, -OneIfPresent, -Item, -OtherEntries)}. */
  private SymbolicOutcome firstEntry(SymbolicCall call, Sublist list) {
    List<Option> entries = ordered(list);
    if (entries.isEmpty()) {
      throw new Obstacle("folds a list that is never there");
    }
    Shape present = new Amount(sublists.count(List.of(entries.get(0).when())));
    Shape others = new Sublist(entries.subList(1, entries.size())).shape();
    return call.unify(
        CompoundShape.tuple(call.goal().args().subList(1, 4)),
        CompoundShape.tuple(List.of(present, entries.get(0).shape(), others)));
  }

  private static List<Quantity.Item> numbers(Sublist list) {
    List<Quantity.Item> numbers = new ArrayList<>();
    for (Option entry : list.entries()) {
      if (!(entry.shape() instanceof Amount amount)) {
        throw new Obstacle("computes with something that is no integer");
      }
      numbers.add(new Quantity.Item(entry.when(), amount.quantity()));
    }
    return numbers;
  }

  private static Sublist sides(Sublist list, int side) {
    List<Option> sides = new ArrayList<>();
    for (Option entry : requirePairs(list).entries()) {
      sides.add(new Option(entry.when(), ((CompoundShape) entry.shape()).arg(side)));
    }
    return new Sublist(sides, list.ranks());
  }

  private static Sublist requirePairs(Sublist list) {
    for (Shape item : list.items()) {
      if (!(item instanceof CompoundShape pair && pair.is("-", 2))) {
        throw new Obstacle("takes something for a pair that may be none");
      }
    }
    return list;
  }

  private static Shape pair(Shape first, Shape second) {
    return new CompoundShape("-", first, second);
  }
}
