package dev.tactic.prolog.unification;

import dev.tactic.prolog.data.Var;

/**
 * A trail entry that reverses something other than a binding.
 *
 * <p>It extends {@link Var} only so that the trail can be one array of variables, which keeps the
 * common case, undoing a binding, free of casts. It is never a term: nothing may unify or store it.
 * Its serial number tells which choice points need it, as a variable's does.
 */
public abstract class UndoEntry extends Var {
  /** An entry that is needed for as long as any choice point is older than it. */
  protected UndoEntry() {
    super(Long.MIN_VALUE);
  }

  /** An entry that choice points from before this serial number can do without. */
  UndoEntry(long serial) {
    super(serial);
  }

  protected abstract void undo();

  /** An action that gives whatever {@link #undo} resets its present value again. */
  protected Runnable save() {
    return () -> {};
  }
}
