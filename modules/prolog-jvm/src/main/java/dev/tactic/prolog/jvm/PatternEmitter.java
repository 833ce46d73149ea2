package dev.tactic.prolog.jvm;

import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Compound;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.machine.ArgumentPatterns;
import dev.tactic.prolog.machine.TermPattern;
import dev.tactic.prolog.unification.Bindings;
import java.util.BitSet;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;

/** Writes the code that builds or matches patterns. A clause's slots are locals here. */
final class PatternEmitter {
  /** An inner part seldom meets a variable, and spelling out each would make the code quadratic. */
  private static final int LARGEST_INNER_BUILD = 3;

  final Bytecode code;
  final int context;
  final int bindings;

  private final int arity;
  private final int firstArgument;
  private final int firstOther;

  /** The first {@code arity} slots are locals already. This takes locals for the others. */
  PatternEmitter(
      Bytecode code, int context, int bindings, int firstArgument, int arity, int slotCount) {
    this.code = code;
    this.context = context;
    this.bindings = bindings;
    this.firstArgument = firstArgument;
    this.arity = arity;
    firstOther = code.nextLocal;
    code.nextLocal += Math.max(0, slotCount - arity);
  }

  int local(int slot) {
    return slot < arity ? firstArgument + slot : firstOther + slot - arity;
  }

  /** Leaves a new array on the stack, with the values of these slots. */
  void pack(BitSet slots, int size) {
    code.newTerms(size);
    for (int slot = slots.nextSetBit(0); slot >= 0; slot = slots.nextSetBit(slot + 1)) {
      code.op(Opcodes.DUP);
      code.push(slot);
      code.load(local(slot));
      code.op(Opcodes.AASTORE);
    }
  }

  /** Takes the values of these slots from the array in a local. */
  void unpack(BitSet slots, int array) {
    for (int slot = slots.nextSetBit(0); slot >= 0; slot = slots.nextSetBit(slot + 1)) {
      code.load(array);
      code.push(slot);
      code.op(Opcodes.AALOAD);
      code.store(local(slot));
    }
  }

  /** Makes the slots that the interpreter's own code needs, and returns their local. */
  int lendSlots(SlotUse use) {
    pack(use.reads, Math.max(use.reads.length(), use.writes.length()));
    return code.keep();
  }

  /** Leaves the term on the stack. */
  void build(TermPattern pattern) {
    if (pattern instanceof TermPattern.Seen) {
      code.load(local(pattern.reads));
    } else if (pattern instanceof TermPattern.First || pattern instanceof TermPattern.Anonymous) {
      code.load(bindings);
      code.call(Bindings.class, "fresh");
      if (pattern instanceof TermPattern.First) {
        code.op(Opcodes.DUP);
        code.store(local(pattern.writes));
      }
    } else if (pattern instanceof TermPattern.Constant constant) {
      code.constant(constant.value, constant.value.getClass());
    } else if (pattern instanceof TermPattern.ListCell cell) {
      build(cell.head);
      build(cell.tail);
      code.call(Operations.class, "cons");
    } else if (pattern instanceof TermPattern.Structure structure) {
      code.constant(structure.name, Atom.class);
      buildArray(structure.args, structure.args.count, false);
      code.call(Operations.class, "compound");
    } else {
      delegateBuild(pattern);
    }
  }

  /** Has the pattern build itself. */
  private void delegateBuild(TermPattern pattern) {
    SlotUse use = new SlotUse(List.of(pattern));
    int slots = lendSlots(use);
    code.constant(pattern, pattern.getClass());
    code.load(slots);
    code.load(bindings);
    code.call(TermPattern.class, "create");
    unpack(use.writes, slots);
    code.nextLocal = slots;
  }

  /** Leaves an array on the stack, with the arguments at its front. */
  void buildArray(ArgumentPatterns arguments, int size, boolean dereferenced) {
    code.newTerms(size);
    for (int i = 0; i < arguments.count; i++) {
      code.op(Opcodes.DUP);
      code.push(i);
      build(arguments.get(i));
      if (dereferenced && !(arguments.get(i) instanceof TermPattern.Constant)) {
        code.call(HeapTerm.class, "deref");
      }
      code.op(Opcodes.AASTORE);
    }
  }

  /** Takes a term, the only thing on the stack, and jumps to {@code failure} unless it matches. */
  void match(TermPattern pattern, Label failure) {
    match(pattern, failure, true);
  }

  private void match(TermPattern pattern, Label failure, boolean outermost) {
    if (pattern instanceof TermPattern.Anonymous) {
      code.op(Opcodes.POP);
    } else if (pattern instanceof TermPattern.First) {
      code.store(local(pattern.writes));
    } else if (pattern instanceof TermPattern.ListCell
        || pattern instanceof TermPattern.Structure) {
      matchCompound(pattern, failure, outermost);
    } else {
      code.load(bindings);
      code.op(Opcodes.SWAP);
      HeapTerm value = pattern instanceof TermPattern.Constant constant ? constant.value : null;
      if (value instanceof Int number) {
        code.pushLong(number.value);
        code.call(Bindings.class, "unifyInt");
      } else if (value instanceof Atom) {
        build(pattern);
        code.call(Bindings.class, "unifyAtom");
      } else {
        build(pattern);
        code.op(Opcodes.SWAP);
        code.call(Bindings.class, "unify");
      }
      code.jump(Opcodes.IFEQ, failure);
    }
  }

  private void matchCompound(TermPattern pattern, Label failure, boolean outermost) {
    code.call(HeapTerm.class, "deref");
    int term = code.keep();
    Label other = new Label();
    Label done = new Label();
    if (pattern instanceof TermPattern.Structure structure) {
      code.jumpUnless(term, Compound.class, other);
      matchStructure(structure, term, failure);
    } else if (pattern instanceof TermPattern.ListCell cell) {
      code.jumpUnless(term, Cons.class, other);
      matchPart(cell.head, term, "head", failure);
      matchPart(cell.tail, term, "tail", failure);
    }
    code.goTo(done);

    code.mark(other);
    code.jumpUnless(term, Var.class, failure);
    if (outermost || new SlotUse(List.of(pattern)).nodes <= LARGEST_INNER_BUILD) {
      build(pattern);
    } else {
      delegateBuild(pattern);
    }
    code.load(term);
    code.load(bindings);
    code.call(Operations.class, "bind");
    code.jump(Opcodes.IFEQ, failure);
    code.mark(done);
    code.nextLocal = term;
  }

  private void matchPart(TermPattern part, int cell, String field, Label failure) {
    if (!(part instanceof TermPattern.Anonymous)) {
      code.load(cell);
      code.cast(Cons.class);
      code.get(Cons.class, field);
      match(part, failure, false);
    }
  }

  private void matchStructure(TermPattern.Structure structure, int term, Label failure) {
    code.load(term);
    code.cast(Compound.class);
    int compound = code.keep();
    code.load(compound);
    code.constant(structure.name, Atom.class);
    code.push(structure.args.count);
    code.call(Compound.class, "has");
    code.jump(Opcodes.IFEQ, failure);
    for (int i = 0; i < structure.args.count; i++) {
      if (!(structure.args.get(i) instanceof TermPattern.Anonymous)) {
        code.load(compound);
        code.push(i);
        code.call(Compound.class, "arg");
        match(structure.args.get(i), failure, false);
      }
    }
  }
}
