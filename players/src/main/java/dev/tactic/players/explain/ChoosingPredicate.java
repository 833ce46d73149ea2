package dev.tactic.players.explain;

import dev.tactic.players.Convention;
import dev.tactic.players.conventions.ClauseTerms;
import dev.tactic.prolog.Definition;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The predicate whose clauses are a program's alternatives. That is its entry, unless the entry has
 * one clause and leaves the choice to another, as in {@code move(A) :- good(A), empty(A)}.
 *
 * @param route the calls that lead to it from the entry
 * @param outputs which of its arguments carry the move, from 0
 */
public record ChoosingPredicate(
    Indicator predicate, Definition definition, List<Call> route, Set<Integer> outputs) {
  /** One of the goals of a clause. */
  public record Call(Rule clause, int index) {}

  private static final int LONGEST_ROUTE = 4;
  private static final Set<String> STARTER_CODE = Set.of("get/4", "update/5");

  public static ChoosingPredicate of(Engine engine, Convention convention) {
    Indicator entry = convention.entry();
    int last = entry.arity() - 1;
    boolean byRowAndCol = convention == Convention.PLANS || convention == Convention.ROWS;
    Set<Integer> outputs = byRowAndCol ? Set.of(last - 1, last) : Set.of(last);
    ChoosingPredicate chooser =
        new ChoosingPredicate(entry, engine.definition(entry), List.of(), outputs);
    return convention == Convention.PLANS ? chooser : chooser.narrowed(engine);
  }

  public List<Rule> rules() {
    return definition.rules();
  }

  /** The number of a clause, from 0, or -1 for one that was asserted in play. */
  public int indexOf(@Nullable Rule fired) {
    List<Rule> rules = rules();
    for (int index = 0; fired != null && index < rules.size(); index++) {
      if (ClauseTerms.samePlace(rules.get(index).location(), fired.location())) {
        return index;
      }
    }
    return -1;
  }

  /** The variables of a clause that the move comes from, also by way of built-ins. */
  Set<String> outputVariables(Engine engine, Rule clause) {
    Set<String> carriers = new HashSet<>();
    for (int index : outputs) {
      carriers.addAll(ClauseTerms.variables(ClauseTerms.arguments(clause.head()).get(index)));
    }
    Set<String> inputs = ClauseTerms.variables(clause.head());
    List<Term> goals = ClauseTerms.calls(clause.body());
    for (int index = goals.size() - 1; index >= 0; index--) {
      Set<String> variables = ClauseTerms.variables(goals.get(index));
      if (!Collections.disjoint(variables, carriers) && !isOwn(engine, goals.get(index))) {
        variables.removeAll(inputs);
        carriers.addAll(variables);
      }
    }
    return carriers;
  }

  /** Whether a goal is part of the program's own reasoning, and no mere look at the board. */
  static boolean isOwn(Engine engine, Term goal) {
    Definition definition = engine.definition(ClauseTerms.indicator(goal));
    boolean stored = definition.dynamic();
    for (Rule rule : definition.rules()) {
      stored &= ClauseTerms.isFact(rule);
    }
    return definition.origin() == Definition.Origin.PROGRAM
        && !stored
        && !STARTER_CODE.contains(ClauseTerms.predicate(goal));
  }

  /** Follows a lone clause to the callee with the most varied clauses, if there is one. */
  private ChoosingPredicate narrowed(Engine engine) {
    if (rules().size() != 1 || !definition.plain() || route.size() == LONGEST_ROUTE) {
      return this;
    }
    Rule clause = rules().get(0);
    Set<String> carriers = outputVariables(engine, clause);
    List<Term> goals = ClauseTerms.conjuncts(clause);
    ChoosingPredicate best = this;
    int mostVariety = 0;
    for (int index = 0; index < goals.size(); index++) {
      ChoosingPredicate callee =
          callee(engine, new Call(clause, index), goals.get(index), carriers);
      int variety = callee == null ? 0 : callee.variety(engine);
      if (callee != null && variety > mostVariety) {
        best = callee;
        mostVariety = variety;
      }
    }
    return best;
  }

  private @Nullable ChoosingPredicate callee(
      Engine engine, Call call, Term goal, Set<String> carriers) {
    if (ClauseTerms.predicate(goal).equals("once/1")) {
      return callee(engine, call, ClauseTerms.arguments(goal).get(0), carriers);
    }
    Set<Integer> positions = new HashSet<>();
    List<Term> arguments = ClauseTerms.arguments(goal);
    for (int index = 0; index < arguments.size(); index++) {
      if (!Collections.disjoint(ClauseTerms.variables(arguments.get(index)), carriers)) {
        positions.add(index);
      }
    }
    if (positions.isEmpty() || !isOwn(engine, goal)) {
      return null;
    }
    Indicator called = ClauseTerms.indicator(goal);
    List<Call> longer = new ArrayList<>(route);
    longer.add(call);
    return new ChoosingPredicate(called, engine.definition(called), longer, positions)
        .narrowed(engine);
  }

  /**
   * How many of the program's other predicates its alternatives start from. A table, a walk along a
   * list and a lone clause without branches have no variety.
   */
  private int variety(Engine engine) {
    Set<String> started = new HashSet<>();
    for (Rule rule : rules()) {
      boolean branches = ClauseTerms.calls(rule.body()).size() > ClauseTerms.conjuncts(rule).size();
      for (Term goal : ClauseTerms.calls(rule.body())) {
        if (ClauseTerms.predicate(goal).equals(predicate.toString())) {
          return 0;
        }
        if ((rules().size() > 1 || branches) && isOwn(engine, goal)) {
          started.add(ClauseTerms.predicate(goal));
        }
      }
    }
    return started.size();
  }
}
