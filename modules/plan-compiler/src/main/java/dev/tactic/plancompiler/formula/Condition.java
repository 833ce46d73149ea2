package dev.tactic.plancompiler.formula;

import java.util.List;
import java.util.function.LongBinaryOperator;

/** Something that is true or false of a position. {@link Conditions} builds and shares them. */
public final class Condition {
  public static final Condition TRUE =
      new Condition(new All(CellPattern.ANYTHING, List.of()), CellPattern.ANYTHING, 0, 0);
  public static final Condition FALSE =
      new Condition(new Any(List.of()), CellPattern.ANYTHING, 0, 0);

  /** How a condition is made. */
  public sealed interface Form {}

  /** The pattern matches and every part holds. */
  public record All(CellPattern pattern, List<Condition> parts) implements Form {}

  /** Some part holds. */
  public record Any(List<Condition> parts) implements Form {}

  /** The inner condition does not hold. */
  public record Not(Condition inner) implements Form {}

  /** The quantity lies between the bounds, which belong to the range. */
  public record Within(Quantity quantity, long low, long high) implements Form {}

  /** The bit is among the cells that a Java function gives for my marks and theirs. */
  public record Among(LongBinaryOperator cells, long bit) implements Form {}

  private final Form form;
  private final CellPattern implied;
  private final long support;
  private final int depth;

  Condition(Form form, CellPattern implied, long support, int depth) {
    this.form = form;
    this.implied = implied;
    this.support = support;
    this.depth = depth;
  }

  public Form form() {
    return form;
  }

  /** A pattern that matches wherever this holds. */
  public CellPattern implied() {
    return implied;
  }

  /** The cells that it may depend on. */
  public long support() {
    return support;
  }

  /** Whether it says no more than {@link #implied}. */
  public boolean isPattern() {
    return form instanceof All all && all.parts().isEmpty();
  }

  boolean isAboutOneCell() {
    return isPattern() && Long.bitCount(support) == 1;
  }

  int depth() {
    return depth;
  }
}
