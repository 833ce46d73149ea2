package dev.tactic.prolog.jvm;

import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Compound;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.machine.ChoicePoint;
import dev.tactic.prolog.machine.CodeContext;
import dev.tactic.prolog.machine.Instruction;
import dev.tactic.prolog.unification.Bindings;
import dev.tactic.prolog.unification.TermHash;
import org.jspecify.annotations.Nullable;

/** Small pieces that generated code calls, which are shorter to call than to spell out. */
final class Operations {
  private Operations() {}

  public static HeapTerm cons(HeapTerm head, HeapTerm tail) {
    return new Cons(head, tail);
  }

  public static HeapTerm compound(Atom name, HeapTerm[] args) {
    return new Compound(name, args);
  }

  public static HeapTerm integer(long value) {
    return Int.of(value);
  }

  public static boolean bind(HeapTerm value, HeapTerm variable, Bindings bindings) {
    return bindings.bind((Var) variable, value);
  }

  public static int key(HeapTerm term) {
    return (int) TermHash.key(term);
  }

  public static void charge(CodeContext context, int inferences) {
    context.meter.fuel -= inferences;
  }

  public static ChoicePoint newest(CodeContext context) {
    return context.machine.choice;
  }

  /** From now on every variable that exists is trailed, as under a new choice point. */
  public static void trailAll(Bindings bindings) {
    bindings.boundary = bindings.nextSerial;
  }

  /** Backtracks into a choice point, if it is the newest. */
  public static boolean retries(CodeContext context, @Nullable ChoicePoint choice) {
    if (context.machine.choice != choice) {
      return false;
    }
    context.backtrack(context.machine.choice.trailTop, context.machine.choice.previous);
    return true;
  }

  public static void visit(CodeContext context, Instruction goal) {
    context.machine.site = goal.site;
  }
}
