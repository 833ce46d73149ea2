package dev.tactic.prolog.jvm;

import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Compound;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.machine.ArgumentBuilder;
import dev.tactic.prolog.machine.ArgumentPatterns;
import dev.tactic.prolog.machine.TermPattern;
import dev.tactic.prolog.unification.Bindings;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/** Writes the code that builds or matches patterns. What it does not unfold, it has them do. */
final class PatternEmitter {
  static final Type VALUE = Type.getType(HeapTerm.class);

  private static final Type VALUES = Type.getType(HeapTerm[].class);
  private static final Type VAR = Type.getType(Var.class);
  private static final Type CONS = Type.getType(Cons.class);
  private static final Type COMPOUND = Type.getType(Compound.class);
  private static final Type ATOM = Type.getType(Atom.class);

  /** The JVM does not compile a huge method, so only this many compounds are unfolded in one. */
  private static final int MOST_UNFOLDED = 32;

  private static final int WIDEST_UNFOLDED = 16;

  private final GeneratedClass generated;
  private final GeneratorAdapter code;
  private final int slotsArgument;
  private final int bindings;
  private int unfolded;

  /** Takes the {@link Bindings} from the top of the stack. */
  PatternEmitter(GeneratedClass generated, int slotsArgument) {
    this.generated = generated;
    this.code = generated.code;
    this.slotsArgument = slotsArgument;
    bindings = code.newLocal(Type.getType(Bindings.class));
    code.storeLocal(bindings);
  }

  /** The body of {@link ArgumentBuilder#build}. */
  static void emitBuilder(GeneratedClass generated, ArgumentPatterns arguments) {
    generated.code.loadArg(2);
    PatternEmitter patterns = new PatternEmitter(generated, 1);
    generated.code.loadArg(0);
    generated.call(ArgumentBuilder.class, "allocate");
    patterns.fill(arguments);
    generated.code.returnValue();
  }

  void pushSlot(int slot) {
    code.loadArg(slotsArgument);
    code.push(slot);
    code.arrayLoad(VALUE);
  }

  /** Leaves the term on the stack. */
  void build(TermPattern pattern) {
    if (pattern instanceof TermPattern.Seen) {
      pushSlot(pattern.reads);
    } else if (pattern instanceof TermPattern.First || pattern instanceof TermPattern.Anonymous) {
      code.loadLocal(bindings);
      generated.call(Bindings.class, "fresh");
      if (pattern instanceof TermPattern.First) {
        code.dup();
        storeSlot(pattern.writes);
      }
    } else if (pattern instanceof TermPattern.Constant constant) {
      generated.pushConstant(constant.value, HeapTerm.class);
    } else if (pattern instanceof TermPattern.ListCell cell && unfolds(2)) {
      code.newInstance(CONS);
      code.dup();
      build(cell.head);
      build(cell.tail);
      code.invokeConstructor(CONS, new Method("<init>", Type.VOID_TYPE, new Type[] {VALUE, VALUE}));
    } else if (pattern instanceof TermPattern.Structure structure
        && unfolds(structure.args.count)) {
      code.newInstance(COMPOUND);
      code.dup();
      generated.pushConstant(structure.name, Atom.class);
      code.push(structure.args.count);
      code.newArray(VALUE);
      fill(structure.args);
      code.invokeConstructor(
          COMPOUND, new Method("<init>", Type.VOID_TYPE, new Type[] {ATOM, VALUES}));
    } else {
      generated.pushConstant(pattern, pattern.getClass());
      delegate(pattern, "create");
    }
  }

  /** Takes a term, the only thing on the stack, and jumps to {@code failure} unless it matches. */
  void match(TermPattern pattern, Label failure) {
    match(pattern, failure, true);
  }

  private void match(TermPattern pattern, Label failure, boolean outermost) {
    if (pattern instanceof TermPattern.Anonymous) {
      code.pop();
    } else if (pattern instanceof TermPattern.First) {
      storeSlot(pattern.writes);
    } else if (pattern instanceof TermPattern.ListCell && unfolds(2)) {
      matchCompound(pattern, CONS, failure, outermost);
    } else if (pattern instanceof TermPattern.Structure structure
        && unfolds(structure.args.count)) {
      matchCompound(pattern, COMPOUND, failure, outermost);
    } else if (pattern instanceof TermPattern.Seen) {
      code.loadLocal(bindings);
      code.swap();
      pushSlot(pattern.reads);
      code.swap();
      generated.call(Bindings.class, "unify");
      code.ifZCmp(GeneratorAdapter.EQ, failure);
    } else {
      generated.pushConstant(pattern, pattern.getClass());
      code.swap();
      delegate(pattern, "unify");
      code.ifZCmp(GeneratorAdapter.EQ, failure);
    }
  }

  private void matchCompound(TermPattern pattern, Type type, Label failure, boolean outermost) {
    generated.call(HeapTerm.class, "deref");
    int term = code.newLocal(VALUE);
    code.storeLocal(term);
    Label other = code.newLabel();
    Label done = code.newLabel();
    jumpUnless(term, type, other);
    if (pattern instanceof TermPattern.Structure structure) {
      matchStructure(structure, term, failure);
    } else if (pattern instanceof TermPattern.ListCell cell) {
      pushAs(term, CONS);
      code.getField(CONS, "head", VALUE);
      match(cell.head, failure, false);
      pushAs(term, CONS);
      code.getField(CONS, "tail", VALUE);
      match(cell.tail, failure, false);
    }
    code.goTo(done);

    code.mark(other);
    jumpUnless(term, VAR, failure);
    code.loadLocal(bindings);
    pushAs(term, VAR);
    // An inner part seldom meets a variable, and unfolding each would make the code quadratic.
    if (outermost) {
      build(pattern);
    } else {
      generated.pushConstant(pattern, pattern.getClass());
      delegate(pattern, "create");
    }
    generated.call(Bindings.class, "bind");
    code.ifZCmp(GeneratorAdapter.EQ, failure);
    code.mark(done);
  }

  private void matchStructure(TermPattern.Structure structure, int term, Label failure) {
    pushAs(term, COMPOUND);
    generated.pushConstant(structure.name, Atom.class);
    code.push(structure.args.count);
    generated.call(Compound.class, "has");
    code.ifZCmp(GeneratorAdapter.EQ, failure);
    for (int i = 0; i < structure.args.count; i++) {
      pushAs(term, COMPOUND);
      code.push(i);
      generated.call(Compound.class, "arg");
      match(structure.args.get(i), failure, false);
    }
  }

  /** Builds the arguments into the array on the stack, and leaves it there. */
  private void fill(ArgumentPatterns arguments) {
    for (int i = 0; i < arguments.count; i++) {
      code.dup();
      code.push(i);
      build(arguments.get(i));
      code.arrayStore(VALUE);
    }
  }

  private void storeSlot(int slot) {
    code.loadArg(slotsArgument);
    code.swap();
    code.push(slot);
    code.swap();
    code.arrayStore(VALUE);
  }

  private void delegate(TermPattern pattern, String method) {
    code.loadArg(slotsArgument);
    code.loadLocal(bindings);
    generated.call(pattern.getClass(), method);
  }

  private void jumpUnless(int local, Type type, Label target) {
    code.loadLocal(local);
    code.instanceOf(type);
    code.ifZCmp(GeneratorAdapter.EQ, target);
  }

  private void pushAs(int local, Type type) {
    code.loadLocal(local);
    code.checkCast(type);
  }

  private boolean unfolds(int width) {
    unfolded += (width + 1) / 2;
    return width <= WIDEST_UNFOLDED && unfolded <= MOST_UNFOLDED;
  }
}
