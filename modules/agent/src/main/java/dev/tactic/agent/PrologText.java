package dev.tactic.agent;

import dev.tactic.prolog.Engine;
import dev.tactic.prolog.PrologException;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Solution;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads goals and rules that were written as Prolog text. Variables keep their names. */
final class PrologText {
  private static final Term.Variable READ = Term.variable("Read");
  private static final Term.Variable NAMES = Term.variable("Names");

  private final Engine engine = Engine.create(new ClosedHost(() -> 0));

  Term term(String text) {
    List<Term> terms = terms(text);
    if (terms.size() != 1) {
      throw new IllegalArgumentException(
          (terms.isEmpty() ? "There is no term in \"" : "Text follows the full stop in \"")
              + text.strip()
              + "\"");
    }
    return terms.get(0);
  }

  List<Rule> rules(String text) {
    List<Rule> rules = new ArrayList<>();
    for (Term clause : terms(text)) {
      String functor = Terms.indicator(clause).name();
      List<Term> parts = Terms.parts(clause);
      if (functor.equals(":-") && parts.size() == 2) {
        rules.add(Logic.rule(parts.get(0), parts.get(1)));
      } else if (List.of(":-", "?-", "-->", "=>", ",").contains(functor)) {
        throw new IllegalArgumentException("A belief is a fact or a rule, unlike " + clause);
      } else {
        rules.add(Logic.rule(clause));
      }
    }
    return rules;
  }

  /** The last full stop may be left out. */
  private List<Term> terms(String text) {
    List<Term> terms = new ArrayList<>();
    for (String rest = text + "\n"; !rest.isBlank(); ) {
      int stop = engine.endOfClause(rest);
      int end = stop < 0 ? rest.length() : stop;
      Term term = read(rest.substring(0, end));
      if (!term.equals(Term.atom("end_of_file"))) {
        terms.add(term);
      }
      rest = rest.substring(end);
    }
    return terms;
  }

  private Term read(String clause) {
    Solution solution;
    try {
      solution = engine.once(Term.of("atom_to_term", Term.atom(clause), READ, NAMES)).orElseThrow();
    } catch (PrologException error) {
      throw new IllegalArgumentException(
          "In \"" + clause.strip() + "\": " + error.getMessage(), error);
    }
    Map<Term, Term> names = new HashMap<>();
    if (solution.get(NAMES.name()) instanceof Term.Items list) {
      for (Term pair : list.items()) {
        List<Term> sides = Terms.parts(pair);
        names.put(sides.get(1), Term.variable(((Term.Atom) sides.get(0)).name()));
      }
    }
    return Terms.replace(solution.get(READ.name()), it -> names.getOrDefault(it, Logic.ANY));
  }
}
