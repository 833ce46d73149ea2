package dev.tactic.players.model;

import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Term;
import java.util.List;

/**
 * A place where a program keeps state: a dynamic predicate, or a global variable.
 *
 * @param qualifier nothing, or the predicate's module and a colon
 */
public record Store(Indicator name, boolean isGlobal, String qualifier) {
  /** A fact of this predicate. */
  public String fact(List<Term> args) {
    return qualifier + Quote.argument(new Term.Compound(name.name(), args));
  }

  /** Goals that make this the only value, of a global variable or a predicate of one argument. */
  public List<String> set(Term value) {
    return isGlobal
        ? List.of(Quote.argument(Term.of("nb_setval", Term.atom(name.name()), value)))
        : List.of(
            "retractall(" + fact(List.of(Term.variable("_"))) + ")",
            "assertz(" + fact(List.of(value)) + ")");
  }

  public String get(Term value) {
    return isGlobal
        ? Quote.argument(Term.of("nb_getval", Term.atom(name.name()), value))
        : "once(" + fact(List.of(value)) + ")";
  }

  @Override
  public String toString() {
    return isGlobal ? "the global variable " + name.name() : name.toString();
  }
}
