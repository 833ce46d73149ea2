package dev.tactic.players.discovery;

import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Term;
import java.util.List;

/**
 * A place where a program keeps state: a dynamic predicate, or a global variable.
 *
 * @param qualifier nothing, or the predicate's module and a colon
 */
record Store(Indicator name, boolean isGlobal, String qualifier) {
  /** A fact of this predicate. */
  String fact(List<Term> args) {
    return qualifier + Goals.text(new Term.Compound(name.name(), args));
  }

  /** Goals that make this the only value, of a global variable or a predicate of one argument. */
  List<String> set(Term value) {
    return isGlobal
        ? List.of(Goals.text(Term.of("nb_setval", Term.atom(name.name()), value)))
        : List.of(
            "retractall(" + fact(List.of(Term.variable("_"))) + ")",
            "assertz(" + fact(List.of(value)) + ")");
  }

  String get(Term value) {
    return isGlobal
        ? Goals.text(Term.of("nb_getval", Term.atom(name.name()), value))
        : "once(" + fact(List.of(value)) + ")";
  }

  @Override
  public String toString() {
    return isGlobal ? "the global variable " + name.name() : name.toString();
  }
}
