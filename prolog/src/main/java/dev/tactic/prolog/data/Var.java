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
}
