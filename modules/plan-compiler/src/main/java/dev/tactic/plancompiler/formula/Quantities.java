package dev.tactic.plancompiler.formula;

import static dev.tactic.plancompiler.formula.Condition.FALSE;
import static dev.tactic.plancompiler.formula.Condition.TRUE;

import dev.tactic.plancompiler.formula.Quantity.Calculation;
import dev.tactic.plancompiler.formula.Quantity.Combiner;
import dev.tactic.plancompiler.formula.Quantity.Fold;
import dev.tactic.plancompiler.formula.Quantity.Item;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** Builds quantities, and refuses any arithmetic whose bounds come near the end of 64 bits. */
public final class Quantities {
  private static final double LARGEST = 0x1p61;

  /** The most values that a quantity is split into. */
  private static final int MOST_VALUES = 512;

  /** A range this narrow, such as a row's, is not worth searching for the values that occur. */
  private static final int NARROW = 8;

  private final Map<Quantity.Form, Quantity> known = new HashMap<>();
  private final Conditions conditions;
  private final CompileBudget budget;

  public Quantities(Conditions conditions, CompileBudget budget) {
    this.conditions = conditions;
    this.budget = budget;
  }

  /** Assumes that a divisor is a positive constant. */
  public Quantity calculate(IntegerOperator operator, Quantity left, Quantity right) {
    double leftSize = size(left);
    double rightSize = size(right);
    requireSmall(operator == IntegerOperator.TIMES ? leftSize * rightSize : leftSize + rightSize);
    boolean constant = left.isConstant() && right.isConstant();
    if (operator == IntegerOperator.MODULO && !constant) {
      return calculation(new Calculation(operator, left, right), 0, right.low() - 1);
    }
    if (right.equals(Quantity.of(0))
        && (operator == IntegerOperator.PLUS || operator == IntegerOperator.MINUS)) {
      return left;
    }
    // The other operators are monotonic in each argument, so their extremes lie at the corners.
    long low = Long.MAX_VALUE;
    long high = Long.MIN_VALUE;
    for (int corner = 0; corner < 4; corner++) {
      long value =
          operator.apply(
              corner < 2 ? left.low() : left.high(), corner % 2 == 0 ? right.low() : right.high());
      low = Math.min(low, value);
      high = Math.max(high, value);
    }
    return calculation(new Calculation(operator, left, right), low, high);
  }

  public Quantity fold(Combiner combiner, List<Item> items, long start) {
    budget.charge(items.size() / 4);
    List<Item> possible = new ArrayList<>();
    long low = start;
    long high = start;
    long support = 0;
    int depth = 0;
    for (Item item : items) {
      if (item.when() == FALSE) {
        continue;
      }
      boolean certain = item.when() == TRUE;
      Quantity value = item.value();
      if (certain && combiner == Combiner.FIRST && possible.isEmpty()) {
        return value;
      }
      possible.add(item);
      support |= item.when().support() | value.support();
      depth = Math.max(depth, Math.max(item.when().depth(), value.depth()));
      if (combiner == Combiner.SUM) {
        requireSmall(Math.max(Math.abs((double) low), Math.abs((double) high)) + size(value));
        low += certain ? value.low() : Math.min(0, value.low());
        high += certain ? value.high() : Math.max(0, value.high());
      } else {
        low = combiner == Combiner.UNION ? Long.MIN_VALUE : Math.min(low, value.low());
        high = combiner == Combiner.UNION ? Long.MAX_VALUE : Math.max(high, value.high());
      }
      if (certain && combiner == Combiner.FIRST) {
        break;
      }
    }
    return share(new Fold(combiner, List.copyOf(possible), start), low, high, support, depth);
  }

  /** The least or greatest value that counts. Where none does, it is some value within bounds. */
  public Quantity extreme(boolean greatest, List<Item> items) {
    long start = greatest ? Long.MAX_VALUE : Long.MIN_VALUE;
    boolean settled = !items.isEmpty();
    for (Item item : items) {
      Quantity value = item.value();
      start = greatest ? Math.min(start, value.low()) : Math.max(start, value.high());
      settled &= item.when() == TRUE && value.isConstant();
    }
    Quantity extreme = fold(greatest ? Combiner.GREATEST : Combiner.LEAST, items, start);
    return settled ? Quantity.of(greatest ? extreme.high() : extreme.low()) : extreme;
  }

  /** That {@code left - right} lies between the bounds. */
  public Condition difference(Quantity left, Quantity right, long from, long to) {
    if (left.equals(right)) {
      return from <= 0 && to >= 0 ? TRUE : FALSE;
    }
    if (!right.isConstant()) {
      return left.isConstant()
          ? difference(right, left, negate(to), negate(from))
          : conditions.within(calculate(IntegerOperator.MINUS, left, right), from, to);
    }
    requireSmall(size(right));
    return conditions.within(
        left,
        from == Long.MIN_VALUE ? from : from + right.low(),
        to == Long.MAX_VALUE ? to : to + right.low());
  }

  public Condition equal(Quantity left, Quantity right) {
    if (left.isConstant() && right.isConstant()) {
      return left.low() == right.low() ? TRUE : FALSE;
    }
    return difference(left, right, 0, 0);
  }

  /** The values that a quantity might take, ascending. */
  public List<Long> values(Quantity quantity) {
    TreeSet<Long> values = new TreeSet<>();
    double span = (double) quantity.high() - (double) quantity.low();
    if (span > NARROW
        && quantity.form() instanceof Fold fold
        && fold.combiner() == Combiner.FIRST) {
      values.add(fold.start());
      for (Item item : fold.items()) {
        values.addAll(values(item.value()));
      }
    } else if (span < MOST_VALUES) {
      for (long offset = 0; offset <= quantity.high() - quantity.low(); offset++) {
        values.add(quantity.low() + offset);
      }
    }
    if (values.isEmpty() || values.size() > MOST_VALUES) {
      throw new Obstacle("needs a case for each of too many numbers");
    }
    budget.charge(values.size());
    return new ArrayList<>(values);
  }

  private static long negate(long bound) {
    return bound == Long.MIN_VALUE || bound == Long.MAX_VALUE ? ~bound : -bound;
  }

  private static double size(Quantity quantity) {
    return Math.max(Math.abs((double) quantity.low()), Math.abs((double) quantity.high()));
  }

  private static void requireSmall(double size) {
    if (size >= LARGEST) {
      throw new Obstacle("may compute an integer beyond 61 bits");
    }
  }

  private Quantity calculation(Calculation form, long low, long high) {
    return share(
        form,
        low,
        high,
        form.left().support() | form.right().support(),
        Math.max(form.left().depth(), form.right().depth()));
  }

  private Quantity share(Quantity.Form form, long low, long high, long support, int depthOfParts) {
    if (low == high) {
      return Quantity.of(low);
    }
    Quantity quantity = known.get(form);
    if (quantity == null) {
      budget.chargeFormula(depthOfParts);
      quantity = new Quantity(form, low, high, support, depthOfParts + 1);
      known.put(form, quantity);
    }
    return quantity;
  }
}
