package dev.tactic.prolog.data;

/**
 * A term inside a running engine. Unlike a {@link dev.tactic.prolog.Term} it can be bound, shared
 * or cyclic. Atomic values are equal by content, the others by identity.
 */
public abstract sealed class HeapTerm permits Var, Atom, Numeric, Str, Struct, Blob {
  /** This value, or what it is bound to. */
  public final HeapTerm deref() {
    return this instanceof Var variable ? variable.value() : this;
  }
}
