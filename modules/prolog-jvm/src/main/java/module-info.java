import org.jspecify.annotations.NullMarked;

/** JVM code for the engine's hot predicates. The engine finds it on the class or module path. */
@NullMarked
module dev.tactic.prolog.jvm {
  requires dev.tactic.prolog;
  requires org.objectweb.asm.commons;

  provides dev.tactic.prolog.machine.CodeGenerator with
      dev.tactic.prolog.jvm.JvmCodeGenerator;
}
