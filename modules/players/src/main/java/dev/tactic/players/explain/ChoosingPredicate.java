package dev.tactic.players.explain;

import dev.tactic.game.Mark;
import dev.tactic.players.Convention;
import dev.tactic.players.conventions.ClauseTerms;
import dev.tactic.players.conventions.Protocol;
import dev.tactic.players.conventions.SeatSetup;
import dev.tactic.prolog.Definition;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Source;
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

  public static ChoosingPredicate of(Engine engine, SeatSetup seating) {
    Convention convention = seating.protocol().convention();
    Indicator entry = seating.protocol().entry();
    int last = entry.arity() - 1;
    boolean byRowAndCol = Protocol.moveArguments(convention) == 2;
    Set<Integer> outputs = byRowAndCol ? Set.of(last - 1, last) : Set.of(last);
    ChoosingPredicate chooser =
        new ChoosingPredicate(entry, engine.definition(entry), List.of(), outputs);
    if (convention == Convention.PLANS) {
      return chooser;
    }
    List<String> adapters = seating.program().adapters().stream().map(Source::name).toList();
    chooser = chooser.isIn(adapters) ? chooser.inSeat(seating.mark()) : chooser;
    while (chooser.rules().size() == 1 && chooser.isIn(adapters)) {
      ChoosingPredicate adapted = chooser.adapted(engine, adapters);
      if (adapted == null) {
        break;
      }
      chooser = adapted;
    }
    return chooser.narrowed(engine);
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

  private boolean isIn(List<String> files) {
    Location place = rules().isEmpty() ? null : rules().get(0).location();
    return place != null && files.contains(place.file());
  }

  /**
   * An adapter may have a clause for each seat, which opens with a test such as {@code Me == x}.
   */
  private ChoosingPredicate inSeat(Mark seat) {
    Term otherSeat = Term.of("==", Term.variable("Me"), Term.atom(seat.opponent().toString()));
    List<Rule> own =
        rules().stream()
            .filter(rule -> ClauseTerms.conjuncts(rule).indexOf(otherSeat) != 0)
            .toList();
    Definition narrower =
        new Definition(definition.origin(), definition.dynamic(), definition.plain(), own);
    return own.size() == 1 ? new ChoosingPredicate(predicate, narrower, route, outputs) : this;
  }

  /**
   * Follows an adapter's lone clause into the program: to the last call that carries the move, or
   * if the move is a change to the facts, to the last call.
   */
  private @Nullable ChoosingPredicate adapted(Engine engine, List<String> adapters) {
    ChoosingPredicate best = null;
    int bestRank = 0;
    for (ChoosingPredicate callee : callees(engine)) {
      int rank = (callee.isIn(adapters) ? 0 : 2) + (callee.outputs.isEmpty() ? 0 : 1);
      if (rank >= bestRank) {
        best = callee;
        bestRank = rank;
      }
    }
    return best;
  }

  /** Follows a lone clause to the callee with the most varied clauses, if there is one. */
  private ChoosingPredicate narrowed(Engine engine) {
    ChoosingPredicate best = this;
    int mostVariety = 0;
    for (ChoosingPredicate callee : callees(engine)) {
      ChoosingPredicate narrowest = callee.outputs.isEmpty() ? null : callee.narrowed(engine);
      int variety = narrowest == null ? 0 : narrowest.variety(engine);
      if (narrowest != null && variety > mostVariety) {
        best = narrowest;
        mostVariety = variety;
      }
    }
    return best;
  }

  /** The program's predicates that a lone clause calls one after another. */
  private List<ChoosingPredicate> callees(Engine engine) {
    List<ChoosingPredicate> callees = new ArrayList<>();
    if (rules().size() != 1 || !definition.plain() || route.size() == LONGEST_ROUTE) {
      return callees;
    }
    Rule clause = rules().get(0);
    Set<String> carriers = outputVariables(engine, clause);
    List<Term> goals = ClauseTerms.conjuncts(clause);
    for (int index = 0; index < goals.size(); index++) {
      Term goal = unwrapped(goals.get(index));
      Set<Integer> positions = new HashSet<>();
      List<Term> arguments = ClauseTerms.arguments(goal);
      for (int at = 0; at < arguments.size(); at++) {
        if (!Collections.disjoint(ClauseTerms.variables(arguments.get(at)), carriers)) {
          positions.add(at);
        }
      }
      if (isOwn(engine, goal)) {
        Indicator called = ClauseTerms.indicator(goal);
        List<Call> longer = new ArrayList<>(route);
        longer.add(new Call(clause, index));
        callees.add(new ChoosingPredicate(called, engine.definition(called), longer, positions));
      }
    }
    return callees;
  }

  /** The goal inside any {@code once/1} and {@code ignore/1}. */
  public static Term unwrapped(Term goal) {
    String predicate = ClauseTerms.predicate(goal);
    boolean wrapped = predicate.equals("once/1") || predicate.equals("ignore/1");
    return wrapped ? unwrapped(ClauseTerms.arguments(goal).get(0)) : goal;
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
