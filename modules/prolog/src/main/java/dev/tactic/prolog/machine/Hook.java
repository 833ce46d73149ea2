package dev.tactic.prolog.machine;

import dev.tactic.prolog.data.Blob;
import dev.tactic.prolog.data.HeapTerm;
import org.jspecify.annotations.Nullable;

/** Java code that runs when a call returns to its frame, unseen by the program and its limits. */
public abstract class Hook extends Blob {
  /** Returns what runs next: the continuation, or null to fail. */
  public abstract @Nullable Frame run(Frame continuation);

  /** A continuation that runs this hook first. */
  public final Frame before(Frame continuation, ChoicePoint newest) {
    return new Frame(Instruction.HOOKING, new HeapTerm[] {this}, continuation, newest);
  }
}
