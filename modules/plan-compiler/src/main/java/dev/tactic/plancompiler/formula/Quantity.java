package dev.tactic.plancompiler.formula;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An integer that a position determines. It has a value in every position, and that value is within
 * its bounds. {@link Quantities} builds and shares them.
 */
public final class Quantity {
  /** How a quantity is made. */
  public sealed interface Form {}

  /** The same in every position. */
  public record Constant() implements Form {}

  /** Arithmetic that cannot overflow or divide by zero. */
  public record Calculation(IntegerOperator operator, Quantity left, Quantity right)
      implements Form {}

  /** Combines, in order, the values of the items whose conditions hold. */
  public record Fold(Combiner combiner, List<Item> items, long start) implements Form {}

  /** A value that counts only where a condition holds. */
  public record Item(Condition when, Quantity value) {}

  /** How a {@link Fold} treats its items. */
  public enum Combiner {
    /** The first value, or the start if there is none. */
    FIRST,
    SUM,
    LEAST,
    GREATEST,
    /** Bitwise or, of sets of cells. */
    UNION
  }

  private static final Form CONSTANT = new Constant();

  private final Form form;
  private final long low;
  private final long high;
  private final long support;
  private final int depth;

  Quantity(Form form, long low, long high, long support, int depth) {
    this.form = form;
    this.low = low;
    this.high = high;
    this.support = support;
    this.depth = depth;
  }

  public static Quantity of(long value) {
    return new Quantity(CONSTANT, value, value, 0, 0);
  }

  public Form form() {
    return form;
  }

  public boolean isConstant() {
    return form instanceof Constant;
  }

  /** The lower bound, and the value of a constant. */
  public long low() {
    return low;
  }

  public long high() {
    return high;
  }

  long support() {
    return support;
  }

  int depth() {
    return depth;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Quantity that && isConstant() && that.isConstant() && low == that.low);
  }

  @Override
  public int hashCode() {
    return isConstant() ? Long.hashCode(low) : System.identityHashCode(this);
  }
}
