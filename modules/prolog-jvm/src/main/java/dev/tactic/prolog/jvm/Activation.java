package dev.tactic.prolog.jvm;

import dev.tactic.prolog.machine.CodeContext;
import dev.tactic.prolog.unification.Bindings;
import org.objectweb.asm.Opcodes;

/**
 * The locals that every generated method has, for one run of a predicate or of a body.
 *
 * @param hole its continuation, once one has been needed
 * @param givenHole what that was when the run began
 */
record Activation(Bytecode code, int bindings, int hole, int givenHole, int cutBarrier) {
  static final int CONTEXT = 1;
  static final int DEPTH = 2;

  /** The JVM does not compile a method of over 8,000 bytes. Past this, the interpreter goes on. */
  private static final int LARGEST_METHOD = 5_500;

  /** The most nodes in the patterns of one goal or head. */
  static final int LARGEST_GOAL = 90;

  /** Writes the start of a method. The caller sets the last two locals. */
  static Activation start(Bytecode code) {
    code.load(CONTEXT);
    code.get(CodeContext.class, "bindings");
    int bindings = code.keep();
    code.load(CONTEXT);
    code.call(CodeContext.class, "takeHole");
    int hole = code.keep();
    return new Activation(code, bindings, hole, code.nextLocal++, code.nextLocal++);
  }

  boolean isFull() {
    return code.size() > LARGEST_METHOD;
  }

  void copy(int from, int to) {
    code.load(from);
    code.store(to);
  }

  /** Pushes the continuation, which is made if need be. */
  void needHole() {
    code.load(hole);
    code.call(CodeContext.class, "orNewHole");
    code.op(Opcodes.DUP);
    code.store(hole);
  }

  /** Hands the continuation on, to the caller or to a last call. */
  void passHole() {
    code.load(CONTEXT);
    code.load(hole);
    code.call(CodeContext.class, "passHole");
  }

  void exit(boolean succeeded) {
    passHole();
    code.push(succeeded ? 1 : 0);
    code.op(Opcodes.IRETURN);
  }

  void charge(int inferences) {
    if (inferences != 0) {
      code.load(CONTEXT);
      code.push(inferences);
      code.call(Operations.class, "charge");
    }
  }

  /** Removes the choice points that are newer than the one in a local. */
  void cutTo(int newest) {
    code.load(CONTEXT);
    code.load(newest);
    code.call(CodeContext.class, "cut");
  }

  /** Starts a try that has no choice point yet. Returns the local with the top of the trail. */
  int keepTrailTop() {
    code.load(bindings);
    code.get(Bindings.class, "trailTop");
    return code.keep(Opcodes.ISTORE);
  }

  void trailAll() {
    code.load(bindings);
    code.call(Operations.class, "trailAll");
  }

  /** Undoes such a try. */
  void backtrack(int trailTop, int newest) {
    code.load(CONTEXT);
    code.local(Opcodes.ILOAD, trailTop);
    code.load(newest);
    code.call(CodeContext.class, "backtrack");
  }

  void pushNewest() {
    code.load(CONTEXT);
    code.call(Operations.class, "newest");
  }
}
