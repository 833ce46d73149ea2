package dev.tactic.prolog.jvm;

import dev.tactic.prolog.database.ClauseEntry;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.machine.CallLink;
import dev.tactic.prolog.machine.CodeContext;
import dev.tactic.prolog.machine.CodeGenerator;
import dev.tactic.prolog.machine.InlineStep;
import dev.tactic.prolog.machine.Instruction;
import dev.tactic.prolog.machine.PredicateCode;
import dev.tactic.prolog.machine.TermPattern;
import java.util.BitSet;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Writes a class for a whole predicate. It picks the candidate clauses by a switch on each argument
 * that has keys, tries them in order, and makes a last call of the predicate itself a loop.
 */
final class PredicateEmitter {
  private static final int CANDIDATES = 3;
  private static final int FIRST_ARGUMENT = 5;
  private static final String CONTEXT = Type.getDescriptor(CodeContext.class);

  private final Predicate predicate;
  private final int arity;
  private final ClauseEntry[] entries;
  private final GeneratedClass generated = new GeneratedClass(PredicateCode.class);
  private final String tryDescriptor;
  private final Bytecode code;
  private final Activation run;
  private final Label top = new Label();
  private final Label failure = new Label();
  private final Label interpreted = new Label();

  PredicateEmitter(Predicate predicate) {
    this.predicate = predicate;
    arity = predicate.arity;
    entries = predicate.entries().toArray(new ClauseEntry[0]);
    tryDescriptor = "(" + CONTEXT + "IJ" + Bytecode.TERM.repeat(arity) + ")Z";
    code = generated.method("tryClauses", tryDescriptor, FIRST_ARGUMENT - 1 + arity);
    run = Activation.start(code);
  }

  PredicateCode emit() {
    emitClauses();
    emitRun();
    emitCall(true);
    if (arity <= PredicateCode.MOST_SPREAD) {
      emitCall(false);
    }
    return (PredicateCode) generated.instantiate(predicate, entries);
  }

  private void emitRun() {
    Bytecode method = generated.method("run", "(" + CONTEXT + "IJ[" + Bytecode.TERM + ")Z", 5);
    pushReceiver(method);
    method.local(Opcodes.LLOAD, CANDIDATES);
    pushArguments(method, FIRST_ARGUMENT, true);
    finishWithClauses(method);
    method.end();
  }

  private void emitCall(boolean fromArray) {
    String descriptor = fromArray ? CallEmitter.arrayDescriptor() : CallEmitter.descriptor(arity);
    Bytecode method = generated.method("call", descriptor, 2 + (fromArray ? 1 : arity));
    Label refused = new Label();
    jumpUnlessAdmitted(method, refused);
    pushReceiver(method);
    method.op(Opcodes.LCONST_0);
    pushArguments(method, 3, fromArray);
    finishWithClauses(method);
    method.mark(refused);
    pushReceiver(method);
    for (int i = 0; i < (fromArray ? 1 : arity); i++) {
      method.load(3 + i);
    }
    method.callSpecial(CallEmitter.CODE, "call", descriptor);
    method.op(Opcodes.IRETURN);
    method.end();
  }

  private static void jumpUnlessAdmitted(Bytecode method, Label refused) {
    method.load(Activation.CONTEXT);
    method.load(0);
    method.get(PredicateCode.class, "predicate");
    method.local(Opcodes.ILOAD, Activation.DEPTH);
    method.call(CodeContext.class, "admits");
    method.jump(Opcodes.IFEQ, refused);
  }

  private static void pushReceiver(Bytecode method) {
    method.load(0);
    method.load(Activation.CONTEXT);
    method.local(Opcodes.ILOAD, Activation.DEPTH);
  }

  private void pushArguments(Bytecode method, int first, boolean fromArray) {
    for (int i = 0; i < arity; i++) {
      method.load(fromArray ? first : first + i);
      if (fromArray) {
        method.push(i);
        method.op(Opcodes.AALOAD);
      }
    }
  }

  private void finishWithClauses(Bytecode method) {
    method.callVirtual(GeneratedClass.NAME, "tryClauses", tryDescriptor);
    method.op(Opcodes.IRETURN);
  }

  private void emitClauses() {
    Label selected = new Label();
    code.mark(top);
    jumpIfCandidates(-1L, Opcodes.IFNE, selected);
    run.charge(1);
    new ClauseSelector(code, List.of(entries), CANDIDATES, FIRST_ARGUMENT).emit(predicate);
    code.mark(selected);
    run.copy(run.hole(), run.givenHole());
    run.pushNewest();
    code.store(run.cutBarrier());
    int trailTop = run.keepTrailTop();
    for (int i = 0; i < entries.length; i++) {
      Label next = new Label();
      if (run.isFull()) {
        jumpIfCandidates(-1L, Opcodes.IFNE, interpreted);
        break;
      }
      jumpIfCandidates(1L << i, Opcodes.IFEQ, next);
      emitClause(i, trailTop);
      code.mark(next);
      code.nextLocal = trailTop + 1;
    }
    code.mark(failure);
    run.exit(false);

    code.mark(interpreted);
    run.passHole();
    code.load(Activation.CONTEXT);
    code.load(0);
    code.local(Opcodes.ILOAD, Activation.DEPTH);
    code.local(Opcodes.LLOAD, CANDIDATES);
    packArguments();
    code.call(CodeContext.class, "interpretClauses");
    code.op(Opcodes.IRETURN);
    code.end();
  }

  private void jumpIfCandidates(long among, int jump, Label target) {
    code.local(Opcodes.LLOAD, CANDIDATES);
    if (among != -1L) {
      code.pushLong(among);
      code.op(Opcodes.LAND);
    }
    code.op(Opcodes.LCONST_0);
    code.op(Opcodes.LCMP);
    code.jump(jump, target);
  }

  private void packArguments() {
    BitSet arguments = new BitSet();
    arguments.set(0, arity);
    new PatternEmitter(code, Activation.CONTEXT, run.bindings(), FIRST_ARGUMENT, arity, arity)
        .pack(arguments, arity);
  }

  /** Falls through to try the next clause. A clause gets its choice point after its first tests. */
  private void emitClause(int index, int trailTop) {
    ClauseEntry entry = entries[index];
    Instruction body = (Instruction) entry.body;
    if (body == null
        || entry.slotCount > CodeGenerator.MOST_SLOTS
        || new SlotUse(((InlineStep) entry.head).patterns()).nodes > Activation.LARGEST_GOAL) {
      code.goTo(interpreted);
      return;
    }
    boolean last = index == entries.length - 1;
    Label mismatch = last ? failure : new Label();
    run.charge(entry.surcharge);
    if (!last) {
      Label only = new Label();
      code.local(Opcodes.LLOAD, CANDIDATES);
      code.pushLong(1L << index);
      code.op(Opcodes.LXOR);
      code.local(Opcodes.LSTORE, CANDIDATES);
      jumpIfCandidates(-1L, Opcodes.IFEQ, only);
      run.trailAll();
      code.mark(only);
    }
    PatternEmitter patterns =
        new PatternEmitter(
            code, Activation.CONTEXT, run.bindings(), FIRST_ARGUMENT, arity, entry.slotCount);
    List<TermPattern> head = ((InlineStep) entry.head).patterns();
    for (int i = 0; i < arity; i++) {
      if (!(head.get(i) instanceof TermPattern.Anonymous)) {
        code.load(FIRST_ARGUMENT + i);
        patterns.match(head.get(i), mismatch);
      }
    }
    for (;
        body.operation == Instruction.STEP && BodyEmitter.supports(body) && !run.isFull();
        body = body.next) {
      new StepEmitter(patterns).emit(body, mismatch);
    }
    BodyEmitter rest = new BodyEmitter(run, patterns, new BodyFlow(body), this::tryJump);
    if (last || body.operation == Instruction.CUT) {
      rest.emit(body, rest.failure());
    } else {
      emitUnderChoice(rest, body, trailTop, mismatch);
    }
    if (!last) {
      code.mark(mismatch);
      jumpIfCandidates(-1L, Opcodes.IFEQ, failure);
      run.backtrack(trailTop, run.cutBarrier());
    }
  }

  private void emitUnderChoice(BodyEmitter rest, Instruction body, int trailTop, Label mismatch) {
    Label pushed = new Label();
    Label failed = new Label();
    code.op(Opcodes.ACONST_NULL);
    int choice = code.keep();
    jumpIfCandidates(-1L, Opcodes.IFEQ, pushed);
    code.load(Activation.CONTEXT);
    code.load(0);
    code.local(Opcodes.LLOAD, CANDIDATES);
    packArguments();
    code.local(Opcodes.ILOAD, trailTop);
    run.needHole();
    code.call(CodeContext.class, "pushCandidates");
    code.store(choice);
    code.mark(pushed);
    rest.emit(body, failed);
    code.mark(failed);
    run.pushNewest();
    code.load(choice);
    code.jump(Opcodes.IF_ACMPNE, failure);
    run.copy(run.givenHole(), run.hole());
    code.goTo(mismatch);
  }

  private void tryJump(Instruction call, PatternEmitter patterns) {
    if (call.predicate != predicate || call.operation != Instruction.CALL) {
      return;
    }
    Label ordinary = new Label();
    jumpUnlessAdmitted(code, ordinary);
    code.constant(CallLink.of(predicate), CallLink.class);
    code.get(CallLink.class, "target");
    code.load(0);
    code.jump(Opcodes.IF_ACMPNE, ordinary);
    call.args.asList().forEach(patterns::build);
    for (int i = arity - 1; i >= 0; i--) {
      code.store(FIRST_ARGUMENT + i);
    }
    code.op(Opcodes.LCONST_0);
    code.local(Opcodes.LSTORE, CANDIDATES);
    code.goTo(top);
    code.mark(ordinary);
  }
}
