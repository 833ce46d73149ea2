package dev.tactic.agent;

import dev.tactic.prolog.Term;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Makes variables that nothing else in one mind shares. Terms know a variable by its name, so a
 * term must be renamed before it passes from one running plan to another.
 */
final class FreshVariables {
  private static final String PREFIX = "_Fresh";

  private long count;

  /** Whether a variable was made here. */
  static boolean isFresh(String name) {
    return name.startsWith(PREFIX);
  }

  /** A copy of the term with variables of its own. */
  Term copy(Term term) {
    return rename(term, name -> false, new HashMap<>());
  }

  /** A query's answer, in which the variables that the query itself did not name are fresh. */
  Map<String, Term> answer(Map<String, Term> bindings) {
    Map<String, Term> renamed = new HashMap<>();
    Map<String, Term> answer = new LinkedHashMap<>();
    bindings.forEach(
        (name, value) -> answer.put(name, rename(value, bindings::containsKey, renamed)));
    return answer;
  }

  private Term rename(Term term, Predicate<String> kept, Map<String, Term> renamed) {
    return Terms.replace(
        term,
        variable -> {
          if (variable.equals(Logic.ANY)) {
            return next();
          }
          return kept.test(variable.name())
              ? variable
              : renamed.computeIfAbsent(variable.name(), name -> next());
        });
  }

  private Term next() {
    return Term.variable(PREFIX + ++count);
  }
}
