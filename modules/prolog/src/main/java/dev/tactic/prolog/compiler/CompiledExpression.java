package dev.tactic.prolog.compiler;

import static dev.tactic.prolog.arithmetic.SmallIntegers.NOT_SMALL;

import dev.tactic.prolog.arithmetic.ArithmeticFunction;
import dev.tactic.prolog.arithmetic.Evaluator;
import dev.tactic.prolog.arithmetic.Functions;
import dev.tactic.prolog.arithmetic.SmallIntegers;
import dev.tactic.prolog.data.Compound;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Numeric;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.machine.TermPattern;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A compiled arithmetic expression, which computes small integers without boxing them. */
public final class CompiledExpression {
  private static final int DEPTH = 32;

  /** A live term may be a vast or cyclic graph, so only its top is compiled. */
  private static final int LIVE_DEPTH = 4;

  /** How the small value is found: after the first three, by a method of {@link SmallIntegers}. */
  public enum Operation {
    SLOT(""),
    CONSTANT(""),
    OTHER(""),
    NEGATE("negate"),
    ABS("abs"),
    ADD("add"),
    SUBTRACT("subtract"),
    MULTIPLY("multiply"),
    DIVIDE("divide"),
    MOD("mod"),
    REM("rem"),
    MIN("min"),
    MAX("max"),
    AND("and"),
    OR("or"),
    SHIFT_LEFT("shiftLeft"),
    SHIFT_RIGHT("shiftRight");

    public final String method;

    Operation(String method) {
      this.method = method;
    }
  }

  public final Operation operation;

  /** The slot or the constant. */
  public final long number;

  /** The operands: the same one twice for a unary function, and this expression for a leaf. */
  public final CompiledExpression first;

  public final CompiledExpression last;
  private final @Nullable TermPattern leaf;
  private final String name;
  private @Nullable ArithmeticFunction function;

  private CompiledExpression(TermPattern leaf) {
    this.leaf = leaf;
    name = "";
    first = this;
    last = this;
    if (leaf instanceof TermPattern.Constant atomic && atomic.value instanceof Int constant) {
      operation = Operation.CONSTANT;
      number = constant.value;
    } else {
      operation = leaf instanceof TermPattern.Seen ? Operation.SLOT : Operation.OTHER;
      number = leaf.reads;
    }
  }

  private CompiledExpression(String name, CompiledExpression first, CompiledExpression last) {
    this.name = name;
    this.first = first;
    this.last = last;
    leaf = null;
    operation = first == last ? unary(name) : binary(name);
    number = 0;
  }

  static CompiledExpression compile(HeapTerm term, VariableSlots scope) {
    return compile(term, scope, scope.live ? LIVE_DEPTH : DEPTH);
  }

  private static CompiledExpression compile(HeapTerm term, VariableSlots scope, int levels) {
    if (!(term.deref() instanceof Compound compound)
        || levels == 0
        || compound.args.length == 0
        || compound.args.length > 2
        || compound.is("roundtoward", 2)) {
      return new CompiledExpression(scope.pattern(term));
    }
    CompiledExpression first = compile(compound.args[0], scope, levels - 1);
    CompiledExpression last =
        compound.args.length == 1 ? first : compile(compound.args[1], scope, levels - 1);
    return new CompiledExpression(compound.name.name, first, last);
  }

  private static Operation unary(String name) {
    return switch (name) {
      case "-" -> Operation.NEGATE;
      case "abs" -> Operation.ABS;
      default -> Operation.OTHER;
    };
  }

  private static Operation binary(String name) {
    return switch (name) {
      case "+" -> Operation.ADD;
      case "-" -> Operation.SUBTRACT;
      case "*" -> Operation.MULTIPLY;
      case "//" -> Operation.DIVIDE;
      case "mod" -> Operation.MOD;
      case "rem" -> Operation.REM;
      case "min" -> Operation.MIN;
      case "max" -> Operation.MAX;
      case "/\\" -> Operation.AND;
      case "\\/" -> Operation.OR;
      case "<<" -> Operation.SHIFT_LEFT;
      case ">>" -> Operation.SHIFT_RIGHT;
      default -> Operation.OTHER;
    };
  }

  /** Adds the patterns at the leaves to a list, and returns that. */
  List<TermPattern> addLeaves(List<TermPattern> leaves) {
    if (leaf != null) {
      leaves.add(leaf);
      return leaves;
    }
    first.addLeaves(leaves);
    return first == last ? leaves : last.addLeaves(leaves);
  }

  /** The value, or {@code NOT_SMALL}. It has no effects, so it may be given up at any point. */
  long small(HeapTerm[] slots) {
    if (operation == Operation.SLOT) {
      return SmallIntegers.of(slots[(int) number]);
    }
    return operation == Operation.CONSTANT ? number : compute(slots);
  }

  private long compute(HeapTerm[] slots) {
    if (operation == Operation.OTHER) {
      return leaf instanceof TermPattern.Live live ? SmallIntegers.of(live.value) : NOT_SMALL;
    }
    long left = first.small(slots);
    long right = first == last ? left : last.small(slots);
    return switch (operation) {
      case NEGATE -> SmallIntegers.negate(left);
      case ABS -> SmallIntegers.abs(left);
      case ADD -> SmallIntegers.add(left, right);
      case SUBTRACT -> SmallIntegers.subtract(left, right);
      case MULTIPLY -> SmallIntegers.multiply(left, right);
      case DIVIDE -> SmallIntegers.divide(left, right);
      case MOD -> SmallIntegers.mod(left, right);
      case REM -> SmallIntegers.rem(left, right);
      case MIN -> SmallIntegers.min(left, right);
      case MAX -> SmallIntegers.max(left, right);
      case AND -> SmallIntegers.and(left, right);
      case OR -> SmallIntegers.or(left, right);
      case SHIFT_LEFT -> SmallIntegers.shiftLeft(left, right);
      case SHIFT_RIGHT -> SmallIntegers.shiftRight(left, right);
      case SLOT, CONSTANT, OTHER -> NOT_SMALL;
    };
  }

  Numeric evaluate(HeapTerm[] slots, Machine machine) {
    if (leaf != null) {
      return Evaluator.evaluate(leaf.build(slots, machine.bindings), machine);
    }
    Numeric left = first.evaluate(slots, machine);
    Numeric[] values =
        first == last ? new Numeric[] {left} : new Numeric[] {left, last.evaluate(slots, machine)};
    if (function == null) {
      function = Functions.find(name, values.length);
      if (function == null) {
        throw Evaluator.notEvaluable(name, values.length);
      }
    }
    return function.apply(machine, values);
  }
}
