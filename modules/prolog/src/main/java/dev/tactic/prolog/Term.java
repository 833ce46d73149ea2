package dev.tactic.prolog;

import dev.tactic.prolog.runtime.TermText;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * An immutable Prolog term, as Java code sees it. Terms belong to no engine and may be shared
 * between threads. {@code toString} writes a term as {@code writeq} does.
 */
public sealed interface Term {
  /** The empty list, which is not the atom {@code '[]'}. */
  @SuppressWarnings("ClassInitializationDeadlock") // Nothing else makes a Nil.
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

  /** The arguments of a compound term, and none for any other. */
  default List<Term> args() {
    return List.of();
  }

  /** The items of a list, or the arguments of a compound term. */
  default List<Term> parts() {
    return this instanceof Items list ? list.items() : args();
  }

  /** A list or compound term like this one, with other {@link #parts}. */
  default Term withParts(List<Term> parts) {
    return this instanceof Items list
        ? new Items(parts, list.tail())
        : of(indicator().name(), parts.toArray(new Term[0]));
  }

  /** The predicate that this term calls as a goal; {@code call/0} for a term that is no goal. */
  default Indicator indicator() {
    if (this instanceof Compound compound) {
      return new Indicator(compound.name(), compound.args().size());
    }
    return new Indicator(this instanceof Atom atom ? atom.name() : "call", 0);
  }

  /** Whether its {@link #indicator} is one of these, each written as in {@code findall/3}. */
  default boolean is(String... indicators) {
    return List.of(indicators).contains(indicator().toString());
  }

  /** Whether it is an atom, a small integer or a string. */
  default boolean isConstant() {
    return this instanceof Atom || this instanceof Int || this instanceof Text;
  }

  /** The characters of an atom or a string, without quotes; any other term as it is written. */
  default String unquoted() {
    return this instanceof Atom atom
        ? atom.name()
        : this instanceof Text text ? text.value() : toString();
  }

  /** This term and all that it holds, in the order of the text. */
  default List<Term> subterms() {
    List<Term> terms = new ArrayList<>();
    Deque<Term> rest = new ArrayDeque<>(List.of(this));
    while (!rest.isEmpty()) {
      Term term = rest.pop();
      terms.add(term);
      if (term instanceof Items list) {
        rest.push(list.tail());
      }
      List<Term> parts = term.parts();
      for (int index = parts.size() - 1; index >= 0; index--) {
        rest.push(parts.get(index));
      }
    }
    return terms;
  }

  /** The names of its variables in the order of the text, without {@code _}. */
  default Set<String> variables() {
    Set<String> names = new LinkedHashSet<>();
    for (Term part : subterms()) {
      if (part instanceof Variable variable && !variable.name().equals("_")) {
        names.add(variable.name());
      }
    }
    return names;
  }

  /**
   * The term with each variable but {@code _} replaced. Parts that lie over 200 levels deep stay as
   * they are.
   */
  default Term substitute(Function<Variable, Term> value) {
    return substitute(this, value, 200);
  }

  private static Term substitute(Term term, Function<Variable, Term> value, int depth) {
    if (term instanceof Variable variable) {
      return variable.name().equals("_") ? term : value.apply(variable);
    } else if (depth == 0 || term.parts().isEmpty()) {
      return term;
    }
    List<Term> parts = new ArrayList<>();
    for (Term part : term.parts()) {
      parts.add(substitute(part, value, depth - 1));
    }
    return term instanceof Items list
        ? new Items(parts, substitute(list.tail(), value, depth - 1))
        : term.withParts(parts);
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
