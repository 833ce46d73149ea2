package dev.tactic.plancompiler.unfold;

import dev.tactic.plancompiler.formula.Condition;
import dev.tactic.plancompiler.formula.IntegerOperator;
import dev.tactic.plancompiler.formula.Obstacle;
import dev.tactic.plancompiler.formula.Quantities;
import dev.tactic.plancompiler.formula.Quantity;
import dev.tactic.plancompiler.shape.Builders;
import dev.tactic.plancompiler.shape.CompoundShape;
import dev.tactic.plancompiler.shape.Shape;
import dev.tactic.plancompiler.shape.Shape.Amount;
import dev.tactic.plancompiler.shape.Shape.Option;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Integer arithmetic. A rarer function is tabulated over the values of its arguments. */
final class ArithmeticGoals implements GoalFamily {
  private static final int LONGEST_RANGE = 4096;
  private static final Quantity ZERO = Quantity.of(0);

  private final Builders algebra;
  private final Quantities quantities;
  private final ConstantFolder oracle;

  ArithmeticGoals(Builders algebra, ConstantFolder oracle) {
    this.algebra = algebra;
    quantities = algebra.quantities;
    this.oracle = oracle;
  }

  @Override
  public @Nullable SymbolicOutcome solve(String predicate, SymbolicCall call) {
    return switch (predicate) {
      case "is/2" -> call.unify(call.arg(0), new Amount(evaluate(call.arg(1))));
      case "=:=/2" -> call.succeedWhere(difference(call, 0, 0));
      case "=\\=/2" -> call.succeedWhere(algebra.conditions.not(difference(call, 0, 0)));
      case "</2" -> call.succeedWhere(difference(call, Long.MIN_VALUE, -1));
      case "=</2" -> call.succeedWhere(difference(call, Long.MIN_VALUE, 0));
      case ">/2" -> call.succeedWhere(difference(call, 1, Long.MAX_VALUE));
      case ">=/2" -> call.succeedWhere(difference(call, 0, Long.MAX_VALUE));
      case "between/3" -> between(call);
      default -> null;
    };
  }

  private Condition difference(SymbolicCall call, long from, long to) {
    return quantities.difference(evaluate(call.arg(0)), evaluate(call.arg(1)), from, to);
  }

  private @Nullable SymbolicOutcome between(SymbolicCall call) {
    if (!(call.arg(0) instanceof Amount low && call.arg(1) instanceof Amount high)) {
      return null;
    }
    if (call.arg(2) instanceof Amount number) {
      return call.succeedWhere(isBetween(low, high, number));
    }
    long span = quantities.calculate(IntegerOperator.MINUS, high.quantity(), low.quantity()).high();
    if (!(call.arg(2) instanceof Shape.Variable) || span > LONGEST_RANGE) {
      return null;
    }
    List<Option> options = new ArrayList<>();
    for (long value = low.quantity().low(); value <= high.quantity().high(); value++) {
      Amount number = Shape.integer(value);
      options.add(new Option(isBetween(low, high, number), number));
    }
    return call.unifyEach(call.arg(2), options, false);
  }

  private Condition isBetween(Amount low, Amount high, Amount number) {
    return algebra.conditions.and(
        quantities.difference(number.quantity(), low.quantity(), 0, Long.MAX_VALUE),
        quantities.difference(number.quantity(), high.quantity(), Long.MIN_VALUE, 0));
  }

  private Quantity evaluate(Shape expression) {
    if (expression instanceof Amount amount) {
      return amount.quantity();
    }
    if (!(expression instanceof CompoundShape function) || function.is(CompoundShape.CONS, 2)) {
      throw new Obstacle("computes with something that is no integer");
    }
    List<Quantity> args = new ArrayList<>();
    for (Shape arg : function.args()) {
      args.add(evaluate(arg));
    }
    Quantity first = args.get(0);
    if (function.is("-", 1) || function.is("abs", 1)) {
      Quantity negated = quantities.calculate(IntegerOperator.MINUS, ZERO, first);
      return function.is("-", 1)
          ? negated
          : quantities.calculate(IntegerOperator.MAX, first, negated);
    }
    IntegerOperator operator = args.size() == 2 ? operator(function.name(), args.get(1)) : null;
    return operator == null
        ? tabulate(function.name(), args)
        : quantities.calculate(operator, first, args.get(1));
  }

  private static @Nullable IntegerOperator operator(String name, Quantity right) {
    boolean divides = right.isConstant() && right.low() > 0;
    return switch (name) {
      case "+" -> IntegerOperator.PLUS;
      case "-" -> IntegerOperator.MINUS;
      case "*" -> IntegerOperator.TIMES;
      case "min" -> IntegerOperator.MIN;
      case "max" -> IntegerOperator.MAX;
      case "//" -> divides ? IntegerOperator.QUOTIENT : null;
      case "mod" -> divides ? IntegerOperator.MODULO : null;
      default -> null;
    };
  }

  private Quantity tabulate(String function, List<Quantity> args) {
    Shape expression =
        new CompoundShape(function, args.stream().map(Amount::new).toArray(Shape[]::new));
    List<Quantity.Item> items = new ArrayList<>();
    for (Option known : algebra.splitter.cases(expression)) {
      items.add(new Quantity.Item(known.when(), oracle.integer(known.shape(), algebra)));
    }
    long last = items.remove(items.size() - 1).value().low();
    return quantities.fold(Quantity.Combiner.FIRST, items, last);
  }
}
