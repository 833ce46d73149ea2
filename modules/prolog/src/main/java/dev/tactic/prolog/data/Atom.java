package dev.tactic.prolog.data;

import org.jspecify.annotations.Nullable;

/** An atom. There is no atom table, so compare with {@code equals}, never with {@code ==}. */
public final class Atom extends HeapTerm {
  private static final int LONGEST_SPELLED = 9;

  /** No name spells this, since its last character would be 0. */
  private static final long NIL_CODE = 1 << 7;

  /** The empty list. As in SWI-Prolog, it differs from the atom {@code '[]'}. */
  public static final Atom NIL = new Atom("[]", NIL_CODE);

  public static final Atom LIST = of("[|]");
  public static final Atom TRUE = of("true");
  public static final Atom FALSE = of("false");
  public static final Atom COMMA = of(",");
  public static final Atom CURLY = of("{}");
  public static final Atom MINUS = of("-");

  public final String name;

  /**
   * A short ASCII name spelled out, so that equal codes mean equal atoms. For any other name it is
   * negative, and holds a hash.
   */
  public final long code;

  private final int hash;

  private Atom(String name, long code) {
    this.name = name;
    this.code = code;
    hash = name.hashCode();
  }

  public static Atom of(String name) {
    long code = name.length() <= LONGEST_SPELLED ? 0 : -1;
    for (int i = 0; code >= 0 && i < name.length(); i++) {
      char c = name.charAt(i);
      code = c > 0 && c < 128 ? code << 7 | c : -1;
    }
    return new Atom(name, code >= 0 ? code : name.hashCode() | Long.MIN_VALUE);
  }

  public boolean isNil() {
    return code == NIL_CODE;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Atom atom && isSame(atom);
  }

  public boolean isSame(Atom other) {
    return code == other.code && (code >= 0 || name.equals(other.name));
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
