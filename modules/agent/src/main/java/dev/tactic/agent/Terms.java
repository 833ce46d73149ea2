package dev.tactic.agent;

import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Takes terms apart and rewrites their variables. */
final class Terms {
  private Terms() {}

  static Indicator indicator(Term callable) {
    if (callable instanceof Term.Compound compound) {
      return new Indicator(compound.name(), compound.args().size());
    }
    return new Indicator(((Term.Atom) requireCallable(callable)).name(), 0);
  }

  /** The term that every fact of a predicate unifies with. */
  static Term mostGeneral(Indicator predicate) {
    Term[] args = Collections.nCopies(predicate.arity(), Logic.ANY).toArray(new Term[0]);
    return Term.of(predicate.name(), args);
  }

  static Term requireCallable(Term term) {
    if (term instanceof Term.Atom || term instanceof Term.Compound) {
      return term;
    }
    throw new IllegalArgumentException("A belief or goal is an atom or a compound, not " + term);
  }

  static Term requireFact(Term term) {
    if (!variables(requireCallable(term)).isEmpty()) {
      throw new IllegalArgumentException("A fact has no variables, unlike " + term);
    }
    return term;
  }

  static Term.Variable requireReadable(Term.Variable variable) {
    String name = variable.name();
    boolean readable =
        !name.isEmpty() && (name.charAt(0) == '_' || Character.isUpperCase(name.charAt(0)));
    for (int at = 0; at < name.length(); at++) {
      char letter = name.charAt(at);
      readable &= letter == '_' || Character.isLetterOrDigit(letter);
    }
    if (!readable) {
      throw new IllegalArgumentException(
          "A variable is a capital or _, then letters, digits or _, unlike '" + name + "'");
    }
    return variable;
  }

  /** The terms directly inside one. */
  static List<Term> parts(Term term) {
    if (term instanceof Term.Items list) {
      List<Term> parts = new ArrayList<>(list.items());
      parts.add(list.tail());
      return parts;
    }
    return term instanceof Term.Compound compound ? compound.args() : List.of();
  }

  /** The operands of a right-nested chain such as {@code (a, b, c)}, or the term alone. */
  static List<Term> operands(String operator, Term term) {
    List<Term> operands = new ArrayList<>();
    Term rest = term;
    while (rest instanceof Term.Compound link
        && link.name().equals(operator)
        && link.args().size() == 2) {
      operands.add(link.args().get(0));
      rest = link.args().get(1);
    }
    operands.add(rest);
    return operands;
  }

  /** Each occurrence of a variable, from left to right. */
  static List<Term.Variable> variables(Term term) {
    if (term instanceof Term.Variable variable) {
      return List.of(variable);
    }
    List<Term.Variable> found = new ArrayList<>();
    for (Term part : parts(term)) {
      found.addAll(variables(part));
    }
    return found;
  }

  static Term replace(Term term, Function<Term.Variable, Term> replacement) {
    if (term instanceof Term.Variable variable) {
      return replacement.apply(variable);
    }
    List<Term> parts = new ArrayList<>();
    for (Term part : parts(term)) {
      parts.add(replace(part, replacement));
    }
    if (term instanceof Term.Items) {
      Term tail = parts.remove(parts.size() - 1);
      if (tail instanceof Term.Items more) {
        parts.addAll(more.items());
        tail = more.tail();
      }
      return new Term.Items(parts, tail);
    }
    return term instanceof Term.Compound compound
        ? new Term.Compound(compound.name(), parts)
        : term;
  }

  static Term substitute(Term term, Map<String, Term> bindings) {
    return replace(term, variable -> bindings.getOrDefault(variable.name(), variable));
  }
}
