package dev.tactic.prolog.data;

import org.jspecify.annotations.Nullable;

/** An atom. There is no atom table, so compare with {@code equals}, never with {@code ==}. */
public final class Atom extends HeapTerm {
  /** The empty list. As in SWI-Prolog, it differs from the atom {@code '[]'}. */
  public static final Atom NIL = new Atom("[]", "[]".hashCode() + 1);

  public static final Atom LIST = of("[|]");
  public static final Atom TRUE = of("true");
  public static final Atom FALSE = of("false");
  public static final Atom COMMA = of(",");
  public static final Atom CURLY = of("{}");
  public static final Atom MINUS = of("-");

  public final String name;
  private final int hash;

  private Atom(String name, int hash) {
    this.name = name;
    this.hash = hash;
  }

  public static Atom of(String name) {
    return new Atom(name, name.hashCode());
  }

  public boolean isNil() {
    return equals(NIL);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Atom atom && hash == atom.hash && name.equals(atom.name));
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
