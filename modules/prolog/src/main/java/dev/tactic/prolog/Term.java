package dev.tactic.prolog;

import dev.tactic.prolog.runtime.TermText;
import java.math.BigInteger;
import java.util.List;

/**
 * An immutable Prolog term, as Java code sees it. Terms belong to no engine and may be shared
 * between threads. {@code toString} writes a term as {@code writeq} does.
 */
public sealed interface Term {
  /** The empty list, which is not the atom {@code '[]'}. */
  Term NIL = new Nil();

  static Atom atom(String name) {
    return new Atom(name);
  }

  static Int integer(long value) {
    return new Int(value);
  }

  /** A variable. Within one term, variables of one name are the same, except for {@code _}. */
  static Variable variable(String name) {
    return new Variable(name);
  }

  /** {@code name(args...)}, or the atom where there are no arguments. */
  static Term of(String name, Term... args) {
    return args.length == 0 ? new Atom(name) : new Compound(name, List.of(args));
  }

  static Term list(List<? extends Term> items) {
    return items.isEmpty() ? NIL : new Items(List.copyOf(items), NIL);
  }

  /**
   * A term as source text, with a space after each comma.
   *
   * @param priority the highest that may stand without brackets: 999 in an argument, 1200 alone
   */
  static String toSource(Term term, int priority) {
    return TermText.spaced(term, priority);
  }

  /** An atom. */
  record Atom(String name) implements Term {
    @Override
    public String toString() {
      return TermText.of(this);
    }
  }

  /** An integer that fits 64 bits. */
  record Int(long value) implements Term {
    @Override
    public String toString() {
      return TermText.of(this);
    }
  }

  /** An integer that does not fit 64 bits. */
  record BigInt(BigInteger value) implements Term {
    @Override
    public String toString() {
      return TermText.of(this);
    }
  }

  /** A float. */
  record Real(double value) implements Term {
    @Override
    public String toString() {
      return TermText.of(this);
    }
  }

  /** A string. */
  record Text(String value) implements Term {
    @Override
    public String toString() {
      return TermText.of(this);
    }
  }

  /** A variable, known by its name. */
  record Variable(String name) implements Term {
    @Override
    public String toString() {
      return TermText.of(this);
    }
  }

  /** A compound term that is not a list. */
  record Compound(String name, List<Term> args) implements Term {
    public Compound {
      args = List.copyOf(args);
    }

    @Override
    public String toString() {
      return TermText.of(this);
    }
  }

  /** The empty list. */
  record Nil() implements Term {
    @Override
    public String toString() {
      return TermText.of(this);
    }
  }

  /** A list of at least one item. The tail of a proper list is {@link #NIL}. */
  record Items(List<Term> items, Term tail) implements Term {
    public Items {
      items = List.copyOf(items);
    }

    @Override
    public String toString() {
      return TermText.of(this);
    }
  }

  /** What has no Java form: a stream, or the rest of a term that is cyclic or too large. */
  record Opaque(String description) implements Term {
    @Override
    public String toString() {
      return description;
    }
  }
}
