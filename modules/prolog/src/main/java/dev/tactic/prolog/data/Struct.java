package dev.tactic.prolog.data;

import java.util.List;

/** A compound term. A list cell is always a {@link Cons}; build through {@link #of}. */
public abstract sealed class Struct extends HeapTerm permits Compound, Cons {
  /**
   * Walking a term with at most this many arguments in all costs the same inferences whether or not
   * it is shared or frozen. Only such terms are remembered, since remembering changes both.
   */
  public static final int SMALL = 256;

  /**
   * The latest memory count that saw this term. For a frozen term, which is ground and which
   * clauses and threads share, it is minus one minus its {@link #frozenSize}, and never changes.
   */
  public int mark;

  public static Struct of(Atom name, HeapTerm... args) {
    return args.length == 2 && name.equals(Atom.LIST)
        ? new Cons(args[0], args[1])
        : new Compound(name, args);
  }

  public static Struct of(String name, HeapTerm... args) {
    return of(Atom.of(name), args);
  }

  public static HeapTerm list(List<? extends HeapTerm> items) {
    return list(items, Atom.NIL);
  }

  public static HeapTerm list(List<? extends HeapTerm> items, HeapTerm tail) {
    HeapTerm list = tail;
    for (int i = items.size() - 1; i >= 0; i--) {
      list = new Cons(items.get(i), list);
    }
    return list;
  }

  public abstract Atom name();

  public abstract int arity();

  /** The argument at an index from 0, not dereferenced. */
  public abstract HeapTerm arg(int index);

  /** Overwrites an argument, without trailing. */
  public abstract void setArg(int index, HeapTerm value);

  public final boolean is(String name, int arity) {
    return arity() == arity && name().name.equals(name);
  }

  public final boolean isFrozen() {
    return mark < 0;
  }

  /** Whether a walk may pass over this term for free. */
  public final boolean isLargeAndFrozen() {
    return mark < -1 - SMALL;
  }

  /** How many arguments a frozen term and its parts have, counted to just past {@link #SMALL}. */
  public final int frozenSize() {
    return -1 - mark;
  }

  /** Marks a ground term, whose compound arguments are frozen, as frozen. */
  public final void freeze() {
    int size = arity();
    for (int i = 0; i < arity() && size <= SMALL; i++) {
      size += arg(i) instanceof Struct inner ? inner.frozenSize() : 0;
    }
    mark = -1 - Math.min(size, SMALL + 1);
  }
}
