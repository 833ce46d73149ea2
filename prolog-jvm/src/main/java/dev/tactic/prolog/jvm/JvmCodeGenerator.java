package dev.tactic.prolog.jvm;

import dev.tactic.prolog.machine.ArgumentBuilder;
import dev.tactic.prolog.machine.ArgumentPatterns;
import dev.tactic.prolog.machine.CodeGenerator;
import dev.tactic.prolog.machine.InlineStep;
import java.util.List;

/** Gives the Prolog machine straight-line JVM code for the pieces of its hot clauses. */
public final class JvmCodeGenerator implements CodeGenerator {
  @Override
  public InlineStep fuse(ArgumentPatterns head, List<InlineStep> steps) {
    GeneratedClass generated = new GeneratedClass(InlineStep.class, "run");
    new StepEmitter(generated).emit(head, steps);
    return (InlineStep) generated.instantiate();
  }

  @Override
  public ArgumentBuilder builder(ArgumentPatterns arguments) {
    GeneratedClass generated = new GeneratedClass(ArgumentBuilder.class, "build");
    PatternEmitter.emitBuilder(generated, arguments);
    return (ArgumentBuilder) generated.instantiate();
  }
}
