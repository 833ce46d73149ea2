package dev.tactic.prolog.compiler;

import dev.tactic.prolog.arithmetic.SmallIntegers;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Numeric;
import dev.tactic.prolog.data.NumericOrder;
import dev.tactic.prolog.data.Real;
import dev.tactic.prolog.errors.CallSite;
import dev.tactic.prolog.errors.PrologError;
import dev.tactic.prolog.machine.InlineStep;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.machine.TermPattern;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code is/2} and the arithmetic comparisons. Each tries 64-bit integers first. */
public final class ArithmeticStep {
  private ArithmeticStep() {}

  /** Names the step in its errors, since it may run fused with others. */
  private static Numeric evaluate(
      CompiledExpression expression, InlineBuiltin step, HeapTerm[] slots, Machine machine) {
    try {
      return expression.evaluate(slots, machine);
    } catch (PrologError error) {
      throw new PrologError(machine.ball(error, step.symbol, step.arity), false, machine.site);
    }
  }

  /** {@code is/2}. */
  public static final class Assign extends InlineStep {
    public final CompiledExpression expression;
    public final TermPattern result;
    private final @Nullable CallSite site;

    Assign(CompiledExpression expression, TermPattern result, @Nullable CallSite site) {
      this.expression = expression;
      this.result = result;
      this.site = site;
    }

    @Override
    public List<TermPattern> patterns() {
      List<TermPattern> patterns = expression.addLeaves(new ArrayList<>());
      patterns.add(result);
      return patterns;
    }

    @Override
    public boolean run(HeapTerm[] slots, Machine machine) {
      long small = expression.small(slots);
      HeapTerm value;
      if (small != SmallIntegers.NOT_SMALL) {
        value = Int.of(small);
      } else {
        machine.visit(site);
        value = evaluate(expression, InlineBuiltin.IS, slots, machine);
      }
      return result.match(value, slots, machine.bindings);
    }
  }

  /** A comparison. */
  public static final class Compare extends InlineStep {
    private final InlineBuiltin test;
    public final CompiledExpression left;
    public final CompiledExpression right;
    public final boolean ifLess;
    public final boolean ifEqual;
    public final boolean ifGreater;
    private final @Nullable CallSite site;

    Compare(
        InlineBuiltin test,
        CompiledExpression left,
        CompiledExpression right,
        @Nullable CallSite site) {
      this.test = test;
      this.left = left;
      this.right = right;
      this.site = site;
      ifLess =
          test == InlineBuiltin.LESS
              || test == InlineBuiltin.AT_MOST
              || test == InlineBuiltin.UNEQUAL;
      ifEqual =
          test == InlineBuiltin.EQUAL
              || test == InlineBuiltin.AT_MOST
              || test == InlineBuiltin.AT_LEAST;
      ifGreater =
          test == InlineBuiltin.GREATER
              || test == InlineBuiltin.AT_LEAST
              || test == InlineBuiltin.UNEQUAL;
    }

    @Override
    public List<TermPattern> patterns() {
      return right.addLeaves(left.addLeaves(new ArrayList<>()));
    }

    @Override
    public boolean run(HeapTerm[] slots, Machine machine) {
      long first = left.small(slots);
      long second = first == SmallIntegers.NOT_SMALL ? first : right.small(slots);
      if (second == SmallIntegers.NOT_SMALL) {
        return compareAnyNumbers(slots, machine);
      }
      return first < second ? ifLess : first == second ? ifEqual : ifGreater;
    }

    private boolean compareAnyNumbers(HeapTerm[] slots, Machine machine) {
      machine.visit(site);
      Numeric first = evaluate(left, test, slots, machine);
      Numeric second = evaluate(right, test, slots, machine);
      if (isNan(first) || isNan(second)) {
        return ifLess && ifGreater;
      }
      int order = NumericOrder.compare(first, second);
      return order < 0 ? ifLess : order == 0 ? ifEqual : ifGreater;
    }

    private static boolean isNan(Numeric number) {
      return number instanceof Real real && Double.isNaN(real.value);
    }
  }
}
