package dev.tactic.prolog;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A clause. A fact has the body {@code true}. Variables keep the names that the source gave them.
 *
 * @param location where it starts; null for a clause that was asserted
 */
public record Rule(Term head, Term body, @Nullable Location location) {
  public static Rule fact(Term head) {
    return new Rule(head, Term.atom("true"), null);
  }

  public boolean isFact() {
    return body instanceof Term.Atom atom && atom.name().equals("true");
  }

  /** The goals that it runs one after another. */
  public List<Term> conjuncts() {
    return isFact() ? List.of() : flatten(body, ",/2");
  }

  /** The goals in every branch of its body. Negations stay whole. */
  public List<Term> calls() {
    return flatten(body, ",/2", ";/2", "->/2", "*->/2", "once/1");
  }

  /** Whether its body has a disjunction or a condition. */
  public boolean branches() {
    return calls().size() > conjuncts().size();
  }

  private static List<Term> flatten(Term body, String... connectives) {
    List<Term> goals = new ArrayList<>();
    Deque<Term> rest = new ArrayDeque<>(List.of(body));
    while (!rest.isEmpty()) {
      Term goal = rest.pop();
      if (goal.is(connectives)) {
        for (int index = goal.args().size() - 1; index >= 0; index--) {
          rest.push(goal.args().get(index));
        }
      } else {
        goals.add(goal);
      }
    }
    return goals;
  }
}
