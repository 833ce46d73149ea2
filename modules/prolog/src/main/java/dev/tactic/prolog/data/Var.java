package dev.tactic.prolog.data;

import org.jspecify.annotations.Nullable;

/** A logic variable. Only the machine binds it, so that backtracking can undo that. */
public non-sealed class Var extends HeapTerm {
  /** Null while unbound. */
  public @Nullable HeapTerm binding;

  /** Lower for an older variable. It gives the standard order, and the name in output. */
  public final long serial;

  public Var(long serial) {
    this.serial = serial;
  }

  /** This is inlined everywhere, so the loop for a chain of variables is kept out of it. */
  final HeapTerm value() {
    HeapTerm bound = binding;
    return bound == null ? this : bound instanceof Var next ? next.endOfChain() : bound;
  }

  private HeapTerm endOfChain() {
    Var variable = this;
    while (variable.binding instanceof Var next) {
      variable = next;
    }
    return variable.binding == null ? variable : variable.binding;
  }
}
