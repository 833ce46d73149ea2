package dev.tactic.prolog.jvm;

import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.machine.CodeGenerator;
import dev.tactic.prolog.machine.GoalCode;
import dev.tactic.prolog.machine.Instruction;
import dev.tactic.prolog.machine.PredicateCode;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Gives the Prolog machine JVM code for its hot predicates, and for where it resumes bodies. */
public final class JvmCodeGenerator implements CodeGenerator {
  private static final int SLOTS = 3;
  private static final int CUT_BARRIER = 4;

  @Override
  public PredicateCode predicate(Predicate predicate) {
    return new PredicateEmitter(predicate).emit();
  }

  @Override
  public @Nullable GoalCode body(Instruction goal) {
    if (!BodyEmitter.supports(goal) || goal.slotCount > MOST_SLOTS) {
      return null;
    }
    GeneratedClass generated = new GeneratedClass(GoalCode.class);
    Bytecode code =
        generated.method("run", Type.getMethodDescriptor(Bytecode.find(GoalCode.class, "run")), 4);
    Activation run = Activation.start(code);
    run.copy(run.hole(), run.givenHole());
    run.copy(CUT_BARRIER, run.cutBarrier());
    PatternEmitter patterns =
        new PatternEmitter(code, Activation.CONTEXT, run.bindings(), 0, 0, goal.slotCount);
    BodyFlow flow = new BodyFlow(goal);
    patterns.unpack(flow.live(goal), SLOTS);
    BodyEmitter body = new BodyEmitter(run, patterns, flow, (call, unused) -> {});
    body.emit(goal, body.failure());
    code.end();
    return (GoalCode) generated.instantiate();
  }
}
