package dev.tactic.prolog.builtins.support;

import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.database.Clause;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gives the variables of a clause's instance the names that they have in the source. */
public final class ClauseVariables {
  private ClauseVariables() {}

  /**
   * The named variables in order of first appearance, bound by now or not.
   *
   * @param instance what {@link Clause#instantiate} returned
   */
  public static Map<String, Var> of(Clause clause, HeapTerm instance) {
    Map<String, Var> variables = new LinkedHashMap<>();
    ArrayDeque<HeapTerm> pending = new ArrayDeque<>(List.of(clause.template.term, instance));
    while (!pending.isEmpty()) {
      HeapTerm stored = pending.pop();
      HeapTerm copy = pending.pop();
      if (stored instanceof Var placeholder && copy instanceof Var variable) {
        variables.putIfAbsent(clause.nameOf(placeholder), variable);
      } else if (stored != copy && stored instanceof Struct parts && copy instanceof Struct same) {
        for (int index = parts.arity() - 1; index >= 0; index--) {
          pending.push(same.arg(index));
          pending.push(parts.arg(index));
        }
      }
    }
    variables.remove("_");
    return variables;
  }
}
