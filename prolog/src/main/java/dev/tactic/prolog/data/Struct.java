package dev.tactic.prolog.data;

import java.util.List;

/** A compound term. A list cell is always a {@link Cons}; build through {@link #of}. */
public abstract sealed class Struct extends HeapTerm permits Compound, Cons {
  /** The {@link #mark} of a ground term that clauses and threads share. It never changes. */
  public static final int FROZEN = -1;

  /** {@link #FROZEN}, or the latest memory census that counted this term. */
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
    return mark == FROZEN;
  }
}
