package dev.tactic.prolog.jvm;

import dev.tactic.prolog.arithmetic.SmallIntegers;
import dev.tactic.prolog.compiler.ArithmeticStep;
import dev.tactic.prolog.compiler.CompiledExpression;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.machine.ArgumentPatterns;
import dev.tactic.prolog.machine.InlineStep;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.machine.TermPattern;
import dev.tactic.prolog.unification.Bindings;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/** Writes the body of {@link InlineStep#run} for a head and the steps that follow it. */
final class StepEmitter {
  private static final int MOST_OPERATIONS = 100;

  private final GeneratedClass generated;
  private final GeneratorAdapter code;
  private final PatternEmitter patterns;
  private final Label failure;
  private int operations;

  StepEmitter(GeneratedClass generated) {
    this.generated = generated;
    code = generated.code;
    code.loadArg(1);
    code.getField(Type.getType(Machine.class), "bindings", Type.getType(Bindings.class));
    patterns = new PatternEmitter(generated, 0);
    failure = code.newLabel();
  }

  void emit(ArgumentPatterns head, List<InlineStep> steps) {
    for (int i = 0; i < head.count; i++) {
      if (!(head.get(i) instanceof TermPattern.Anonymous)) {
        patterns.pushSlot(i);
        patterns.match(head.get(i), failure);
      }
    }
    for (InlineStep step : steps) {
      if (step instanceof InlineStep.Unify unify) {
        patterns.build(unify.built);
        patterns.match(unify.matched, failure);
      } else if (step instanceof ArithmeticStep.Assign assign && canBeSmall(assign.expression)) {
        assign(assign);
      } else if (step instanceof ArithmeticStep.Compare compare
          && canBeSmall(compare.left)
          && canBeSmall(compare.right)) {
        compare(compare);
      } else {
        delegate(step);
      }
    }
    code.push(true);
    code.returnValue();
    code.mark(failure);
    code.push(false);
    code.returnValue();
  }

  private void assign(ArithmeticStep.Assign assign) {
    Label general = code.newLabel();
    code.loadLocal(computeOrJump(assign.expression, general));
    code.invokeStatic(
        Type.getType(Int.class),
        new Method("of", Type.getType(Int.class), new Type[] {Type.LONG_TYPE}));
    patterns.match(assign.result, failure);
    otherwise(general, assign);
  }

  private void compare(ArithmeticStep.Compare compare) {
    Label general = code.newLabel();
    int left = computeOrJump(compare.left, general);
    int right = computeOrJump(compare.right, general);
    failIf(!compare.ifLess, left, GeneratorAdapter.LT, right);
    failIf(!compare.ifEqual, left, GeneratorAdapter.EQ, right);
    failIf(!compare.ifGreater, left, GeneratorAdapter.GT, right);
    otherwise(general, compare);
  }

  private void failIf(boolean applies, int left, int relation, int right) {
    if (applies) {
      code.loadLocal(left);
      code.loadLocal(right);
      code.ifCmp(Type.LONG_TYPE, relation, failure);
    }
  }

  /** Ends a step's fast path, and lets the step itself handle whatever jumped to the label. */
  private void otherwise(Label general, InlineStep step) {
    Label done = code.newLabel();
    code.goTo(done);
    code.mark(general);
    delegate(step);
    code.mark(done);
  }

  private void delegate(InlineStep step) {
    generated.pushConstant(step, InlineStep.class);
    code.loadArgs();
    generated.call(InlineStep.class, "run");
    code.ifZCmp(GeneratorAdapter.EQ, failure);
  }

  /** Returns the local that holds the small value. */
  private int computeOrJump(CompiledExpression expression, Label general) {
    compute(expression);
    int value = code.newLocal(Type.LONG_TYPE);
    code.storeLocal(value);
    code.loadLocal(value);
    code.push(SmallIntegers.NOT_SMALL);
    code.ifCmp(Type.LONG_TYPE, GeneratorAdapter.EQ, general);
    return value;
  }

  private void compute(CompiledExpression expression) {
    switch (expression.operation) {
      case CONSTANT -> code.push(expression.number);
      case SLOT -> {
        patterns.pushSlot((int) expression.number);
        generated.call(SmallIntegers.class, "of");
      }
      default -> {
        compute(expression.first);
        if (expression.last != expression.first) {
          compute(expression.last);
        }
        generated.call(SmallIntegers.class, expression.operation.method);
      }
    }
  }

  private boolean canBeSmall(CompiledExpression expression) {
    return ++operations <= MOST_OPERATIONS
        && switch (expression.operation) {
          case CONSTANT, SLOT -> true;
          case OTHER -> false;
          default -> canBeSmall(expression.first) && canBeSmall(expression.last);
        };
  }
}
