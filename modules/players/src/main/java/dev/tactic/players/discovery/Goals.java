package dev.tactic.players.discovery;

import static dev.tactic.players.conventions.ClauseTerms.arguments;

import dev.tactic.players.conventions.ClauseTerms;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Lists the goals of a clause with their arguments, which a call graph leaves out. */
final class Goals {
  /** How a clause uses a goal. */
  enum Use {
    /** It is called for an answer. */
    CALLED,
    /** Its answers are collected or denied, as by {@code findall/3} or a negation. */
    SEARCHED,
    ASSERTED,
    RETRACTED
  }

  record Goal(Term term, Use use) {}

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
  static List<Goal> of(Rule rule) {
    List<Goal> goals = new ArrayList<>();
    Deque<Goal> rest = new ArrayDeque<>();
    if (!ClauseTerms.isFact(rule)) {
      rest.push(new Goal(rule.body(), Use.CALLED));
    }
    while (!rest.isEmpty()) {
      Goal goal = rest.pop();
      String name = ClauseTerms.predicate(goal.term());
      List<Term> args = arguments(goal.term());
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

  /** A term and all that it holds, in the order of the text. */
  static List<Term> subterms(Term whole) {
    List<Term> terms = new ArrayList<>();
    Deque<Term> rest = new ArrayDeque<>(List.of(whole));
    while (!rest.isEmpty()) {
      Term term = rest.pop();
      terms.add(term);
      if (term instanceof Term.Items list) {
        rest.push(list.tail());
      }
      List<Term> parts = parts(term);
      for (int index = parts.size() - 1; index >= 0; index--) {
        rest.push(parts.get(index));
      }
    }
    return terms;
  }

  /** The items of a list, or the arguments of a compound term. */
  static List<Term> parts(Term term) {
    return term instanceof Term.Items list ? list.items() : arguments(term);
  }

  /** A list or compound term like this one, with other parts. */
  static Term withParts(Term term, List<Term> parts) {
    return term instanceof Term.Compound compound
        ? new Term.Compound(compound.name(), parts)
        : Term.list(parts);
  }

  static boolean isConstant(Term term) {
    return term instanceof Term.Atom || term instanceof Term.Int || term instanceof Term.Text;
  }

  /** A term as it is written in an argument. */
  static String text(Term term) {
    return Term.toSource(term, 999);
  }
}
