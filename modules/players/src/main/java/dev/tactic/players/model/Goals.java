package dev.tactic.players.model;

import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Lists the goals of a clause with their arguments, which a call graph leaves out. */
public final class Goals {
  /** How a clause uses a goal. */
  public enum Use {
    /** It is called for an answer. */
    CALLED,
    /** Its answers are collected or denied, as by {@code findall/3} or a negation. */
    SEARCHED,
    ASSERTED,
    RETRACTED
  }

  public record Goal(Term term, Use use) {}

  private static final Set<String> CONTROL =
      Set.of(",/2", ";/2", "|/2", "->/2", "*->/2", "once/1", "ignore/1", "call/1", "time/1");
  private static final Set<String> SEARCHES = Set.of("\\+/1", "not/1", "forall/2");
  private static final Set<String> COLLECTORS =
      Set.of("findall/3", "findall/4", "bagof/3", "setof/3", "aggregate_all/3", "aggregate/3");
  private static final Map<String, Use> CHANGES =
      Map.of(
          "assert/1", Use.ASSERTED,
          "asserta/1", Use.ASSERTED,
          "assertz/1", Use.ASSERTED,
          "retract/1", Use.RETRACTED,
          "retractall/1", Use.RETRACTED);

  private Goals() {}

  /** The goals in the order of the text, from every branch. */
  public static List<Goal> of(Rule rule) {
    List<Goal> goals = new ArrayList<>();
    Deque<Goal> rest = new ArrayDeque<>();
    if (!rule.isFact()) {
      rest.push(new Goal(rule.body(), Use.CALLED));
    }
    while (!rest.isEmpty()) {
      Goal goal = rest.pop();
      String name = goal.term().indicator().toString();
      List<Term> args = goal.term().args();
      if (CONTROL.contains(name) || SEARCHES.contains(name)) {
        for (int index = args.size() - 1; index >= 0; index--) {
          rest.push(new Goal(args.get(index), CONTROL.contains(name) ? goal.use() : Use.SEARCHED));
        }
      } else if (name.equals("^/2") || name.equals(":/2")) {
        rest.push(new Goal(args.get(1), goal.use()));
      } else if (name.equals("catch/3")) {
        rest.push(new Goal(args.get(2), goal.use()));
        rest.push(new Goal(args.get(0), goal.use()));
      } else if (CHANGES.containsKey(name)) {
        rest.push(new Goal(args.get(0), CHANGES.getOrDefault(name, Use.ASSERTED)));
      } else {
        goals.add(goal);
        if (COLLECTORS.contains(name)) {
          rest.push(new Goal(args.get(1), Use.SEARCHED));
        }
      }
    }
    return goals;
  }
}
