package dev.tactic.prolog.jvm;

import dev.tactic.prolog.machine.Builtin;
import dev.tactic.prolog.machine.CallLink;
import dev.tactic.prolog.machine.CodeContext;
import dev.tactic.prolog.machine.Instruction;
import dev.tactic.prolog.machine.PredicateCode;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Writes calls of predicates, and of the built-ins that can leave a choice point. */
final class CallEmitter {
  private static final String CONTEXT = Type.getDescriptor(CodeContext.class);
  static final String CODE = Type.getInternalName(PredicateCode.class);

  private CallEmitter() {}

  /** Of {@link PredicateCode#call}. */
  static String descriptor(int arity) {
    return "(" + CONTEXT + "I" + Bytecode.TERM.repeat(arity) + ")Z";
  }

  static String arrayDescriptor() {
    return "(" + CONTEXT + "I[" + Bytecode.TERM + ")Z";
  }

  /** Leaves on the stack whether the call succeeded. */
  static void emit(Instruction goal, PatternEmitter patterns) {
    Bytecode code = patterns.code;
    int arity = goal.args.count;
    if (goal.control instanceof Builtin.Searching builtin) {
      search(goal, builtin, patterns);
      return;
    } else if (goal.operation == Instruction.CONTROL) {
      code.load(Activation.CONTEXT);
      code.constant(goal, Instruction.class);
      code.local(Opcodes.ILOAD, Activation.DEPTH);
      patterns.buildArray(goal.args, arity, true);
      code.call(CodeContext.class, "control");
      return;
    }
    if (goal.leavesProgram) {
      code.load(Activation.CONTEXT);
      code.constant(goal, Instruction.class);
      code.call(Operations.class, "visit");
    }
    code.constant(CallLink.of(goal.predicate), CallLink.class);
    code.get(CallLink.class, "target");
    code.load(Activation.CONTEXT);
    code.local(Opcodes.ILOAD, Activation.DEPTH);
    code.push(1);
    code.op(Opcodes.IADD);
    if (arity > PredicateCode.MOST_SPREAD) {
      patterns.buildArray(goal.args, arity, false);
      code.callVirtual(CODE, "call", arrayDescriptor());
    } else {
      goal.args.asList().forEach(patterns::build);
      code.callVirtual(CODE, "call", descriptor(arity));
    }
  }

  private static void search(Instruction goal, Builtin.Searching builtin, PatternEmitter patterns) {
    Bytecode code = patterns.code;
    prepare(goal, code);
    patterns.buildArray(goal.args, goal.args.count, true);
    int args = code.keep();
    code.load(Activation.CONTEXT);
    code.constant(builtin, Builtin.Searching.class);
    code.load(Activation.CONTEXT);
    code.get(CodeContext.class, "machine");
    code.load(args);
    code.call(Builtin.Searching.class, "start");
    code.load(args);
    code.call(CodeContext.class, "firstAnswer");
    code.nextLocal = args;
  }

  /** Counts a call of a built-in. */
  static void prepare(Instruction goal, Bytecode code) {
    code.load(Activation.CONTEXT);
    code.constant(goal, Instruction.class);
    code.call(CodeContext.class, "prepare");
  }
}
