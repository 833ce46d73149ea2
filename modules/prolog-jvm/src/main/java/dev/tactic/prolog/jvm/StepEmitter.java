package dev.tactic.prolog.jvm;

import dev.tactic.prolog.arithmetic.SmallIntegers;
import dev.tactic.prolog.compiler.ArithmeticStep;
import dev.tactic.prolog.compiler.CompiledExpression;
import dev.tactic.prolog.compiler.InlineBuiltin;
import dev.tactic.prolog.compiler.TermTest;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.machine.Builtin;
import dev.tactic.prolog.machine.CodeContext;
import dev.tactic.prolog.machine.InlineStep;
import dev.tactic.prolog.machine.Instruction;
import dev.tactic.prolog.machine.TermPattern;
import dev.tactic.prolog.unification.Bindings;
import dev.tactic.prolog.unification.StandardOrder;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;

/** Writes the code for the goals that make no call and leave no choice point. */
final class StepEmitter {
  private final PatternEmitter patterns;
  private final Bytecode code;

  StepEmitter(PatternEmitter patterns) {
    this.patterns = patterns;
    code = patterns.code;
  }

  /** Writes a step, a test or a deterministic built-in. */
  void emit(Instruction goal, Label failure) {
    int firstTemporary = code.nextLocal;
    InlineStep step = goal.step;
    if (goal.operation == Instruction.DETERMINISTIC) {
      builtin(goal, failure);
    } else if (step instanceof InlineStep.Unify unify) {
      patterns.build(unify.built);
      patterns.match(unify.matched, failure);
    } else if (step instanceof InlineStep.Introduce) {
      patterns.build(step.patterns().get(0));
      code.op(Opcodes.POP);
    } else if (step instanceof TermTest test) {
      test(test, failure);
    } else if (step instanceof ArithmeticStep.Assign assign && canBeSmall(assign.expression)) {
      assign(assign, failure);
    } else if (step instanceof ArithmeticStep.Compare compare
        && canBeSmall(compare.left)
        && canBeSmall(compare.right)) {
      compare(compare, failure);
    } else {
      delegate(step, failure);
    }
    code.nextLocal = firstTemporary;
  }

  private void builtin(Instruction goal, Label failure) {
    CallEmitter.prepare(goal, code);
    code.constant(goal.deterministic, Builtin.Deterministic.class);
    pushMachine();
    patterns.buildArray(goal.args, goal.args.count, true);
    code.call(Builtin.Deterministic.class, "run");
    code.jump(Opcodes.IFEQ, failure);
  }

  private void test(TermTest test, Label failure) {
    if (test.test == InlineBuiltin.VAR || test.test == InlineBuiltin.NONVAR) {
      pushOperands(test);
      code.instanceOf(Var.class);
      code.jump(test.test == InlineBuiltin.VAR ? Opcodes.IFEQ : Opcodes.IFNE, failure);
    } else if (test.test == InlineBuiltin.IDENTICAL || test.test == InlineBuiltin.NOT_IDENTICAL) {
      pushOperands(test);
      code.load(patterns.bindings);
      code.call(StandardOrder.class, "identical");
      code.jump(test.test == InlineBuiltin.IDENTICAL ? Opcodes.IFEQ : Opcodes.IFNE, failure);
    } else if (test.test == InlineBuiltin.NOT_UNIFIABLE) {
      code.load(patterns.bindings);
      pushOperands(test);
      code.call(Bindings.class, "canUnify");
      code.jump(Opcodes.IFNE, failure);
    } else {
      code.constant(test, TermTest.class);
      pushOperands(test);
      if (test.test.arity == 2) {
        pushMachine();
      }
      code.call(TermTest.class, test.test.arity == 1 ? "hasType" : "compares");
      code.jump(Opcodes.IFEQ, failure);
    }
  }

  private void pushOperands(TermTest test) {
    for (TermPattern operand : test.patterns()) {
      patterns.build(operand);
      code.call(HeapTerm.class, "deref");
    }
  }

  private void assign(ArithmeticStep.Assign assign, Label failure) {
    Label general = new Label();
    int value = computeOrJump(assign.expression, general);
    if (assign.result instanceof TermPattern.Seen) {
      code.load(patterns.bindings);
      patterns.build(assign.result);
      code.local(Opcodes.LLOAD, value);
      code.call(Bindings.class, "unifyInt");
      code.jump(Opcodes.IFEQ, failure);
    } else {
      code.local(Opcodes.LLOAD, value);
      code.call(Operations.class, "integer");
      patterns.match(assign.result, failure);
    }
    otherwise(general, assign, failure);
  }

  private void compare(ArithmeticStep.Compare compare, Label failure) {
    Label general = new Label();
    int left = computeOrJump(compare.left, general);
    int right = computeOrJump(compare.right, general);
    code.local(Opcodes.LLOAD, left);
    code.local(Opcodes.LLOAD, right);
    code.op(Opcodes.LCMP);
    code.jump(opposite(compare), failure);
    otherwise(general, compare, failure);
  }

  /** The jump that is taken where the comparison does not hold. */
  private static int opposite(ArithmeticStep.Compare compare) {
    if (compare.ifLess == compare.ifGreater) {
      return compare.ifEqual ? Opcodes.IFNE : Opcodes.IFEQ;
    } else if (compare.ifLess) {
      return compare.ifEqual ? Opcodes.IFGT : Opcodes.IFGE;
    }
    return compare.ifEqual ? Opcodes.IFLT : Opcodes.IFLE;
  }

  /** Ends a step's fast path, and lets the step itself handle whatever jumped to the label. */
  private void otherwise(Label general, InlineStep step, Label failure) {
    Label done = new Label();
    code.goTo(done);
    code.mark(general);
    delegate(step, failure);
    code.mark(done);
  }

  private void delegate(InlineStep step, Label failure) {
    SlotUse use = new SlotUse(step.patterns());
    int slots = patterns.lendSlots(use);
    code.constant(step, InlineStep.class);
    code.load(slots);
    pushMachine();
    code.call(InlineStep.class, "run");
    code.jump(Opcodes.IFEQ, failure);
    patterns.unpack(use.writes, slots);
  }

  private void pushMachine() {
    code.load(patterns.context);
    code.get(CodeContext.class, "machine");
  }

  /** Returns the local that holds the small value. */
  private int computeOrJump(CompiledExpression expression, Label general) {
    compute(expression);
    int value = code.keep(Opcodes.LSTORE);
    code.local(Opcodes.LLOAD, value);
    code.pushLong(SmallIntegers.NOT_SMALL);
    code.op(Opcodes.LCMP);
    code.jump(Opcodes.IFEQ, general);
    return value;
  }

  private void compute(CompiledExpression expression) {
    switch (expression.operation) {
      case CONSTANT -> code.pushLong(expression.number);
      case SLOT -> {
        code.load(patterns.local((int) expression.number));
        code.call(SmallIntegers.class, "of");
      }
      default -> {
        compute(expression.first);
        if (expression.last != expression.first) {
          compute(expression.last);
        }
        code.call(SmallIntegers.class, expression.operation.method);
      }
    }
  }

  private static boolean canBeSmall(CompiledExpression expression) {
    return switch (expression.operation) {
      case CONSTANT, SLOT -> true;
      case OTHER -> false;
      default ->
          canBeSmall(expression.first)
              && (expression.last == expression.first || canBeSmall(expression.last));
    };
  }
}
