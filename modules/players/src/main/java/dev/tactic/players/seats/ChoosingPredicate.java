package dev.tactic.players.seats;

import dev.tactic.game.Mark;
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
 * @param outputs which of its arguments carry the move, from 0; none where that is not known
 */
public record ChoosingPredicate(
    Indicator predicate, Definition definition, List<Step> route, Set<Integer> outputs) {
  /** One of the goals of a clause. */
  public record Step(Rule clause, int index) {}

  private static final int LONGEST_ROUTE = 4;
  private static final Set<String> STARTER_CODE = Set.of("get/4", "update/5");

  /** Finds it beneath a goal whose arguments are the variables of a {@link Call}. */
  static ChoosingPredicate of(LoadedProgram loaded, Term goal, Mark seat) {
    Engine engine = loaded.engine();
    int last = goal.args().size() - 1;
    Set<Integer> outputs = goal.args().contains(Call.ROW) ? Set.of(last - 1, last) : Set.of(last);
    ChoosingPredicate chooser =
        new ChoosingPredicate(
            goal.indicator(), engine.definition(goal.indicator()), List.of(), outputs);
    if (goal.args().contains(Call.WHY)) {
      return chooser;
    }
    chooser = chooser.isAnAdapter(loaded) ? chooser.inSeat(seat) : chooser;
    while (chooser.rules().size() == 1 && chooser.isAnAdapter(loaded)) {
      ChoosingPredicate adapted = chooser.adapted(loaded);
      if (adapted == null) {
        break;
      }
      chooser = adapted;
    }
    return chooser.narrowed(engine);
  }

  /** Finds it beneath a predicate that a game calls. */
  public static ChoosingPredicate beneath(Engine engine, Indicator predicate) {
    return new ChoosingPredicate(predicate, engine.definition(predicate), List.of(), Set.of())
        .narrowed(engine);
  }

  public List<Rule> rules() {
    return definition.rules();
  }

  /** The number of a clause, from 0, or -1 for one that was asserted in play. */
  public int indexOf(@Nullable Rule fired) {
    List<Rule> rules = rules();
    for (int index = 0; fired != null && index < rules.size(); index++) {
      if (fired.location() != null && fired.location().equals(rules.get(index).location())) {
        return index;
      }
    }
    return -1;
  }

  /** The variables of a clause that the move comes from, also by way of built-ins. */
  public Set<String> outputVariables(Engine engine, Rule clause) {
    Set<String> carriers = new HashSet<>();
    for (int index : outputs) {
      carriers.addAll(clause.head().args().get(index).variables());
    }
    Set<String> inputs = clause.head().variables();
    if (outputs.isEmpty()) {
      carriers.addAll(inputs);
    }
    List<Term> goals = clause.calls();
    for (int index = goals.size() - 1; index >= 0; index--) {
      Set<String> variables = goals.get(index).variables();
      if (!Collections.disjoint(variables, carriers) && !isOwn(engine, goals.get(index))) {
        variables.removeAll(inputs);
        carriers.addAll(variables);
      }
    }
    return carriers;
  }

  /** Whether a goal is part of the program's own reasoning, and no mere look at the board. */
  public static boolean isOwn(Engine engine, Term goal) {
    Definition definition = engine.definition(goal.indicator());
    boolean stored = definition.dynamic();
    for (Rule rule : definition.rules()) {
      stored &= rule.isFact();
    }
    return definition.origin() == Definition.Origin.PROGRAM
        && !stored
        && !STARTER_CODE.contains(goal.indicator().toString());
  }

  private boolean isAnAdapter(LoadedProgram loaded) {
    return !rules().isEmpty() && loaded.isInAnAdapter(rules().get(0).location());
  }

  /**
   * An adapter may have a clause for each seat, which opens with a test such as {@code Me == x}.
   */
  private ChoosingPredicate inSeat(Mark seat) {
    Term otherSeat = Term.of("==", Term.variable("Me"), Term.atom(seat.opponent().toString()));
    List<Rule> own =
        rules().stream().filter(rule -> rule.conjuncts().indexOf(otherSeat) != 0).toList();
    Definition narrower =
        new Definition(definition.origin(), definition.dynamic(), definition.plain(), own);
    return own.size() == 1 ? new ChoosingPredicate(predicate, narrower, route, outputs) : this;
  }

  /**
   * Follows an adapter's lone clause into the program: to the last call that carries the move, or
   * if the move is a change to the facts, to the last call.
   */
  private @Nullable ChoosingPredicate adapted(LoadedProgram loaded) {
    ChoosingPredicate best = null;
    int bestRank = 0;
    for (ChoosingPredicate callee : callees(loaded.engine())) {
      int rank = (callee.isAnAdapter(loaded) ? 0 : 2) + (callee.outputs.isEmpty() ? 0 : 1);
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
    int mostVariety = outputs.isEmpty() && !callees(engine).isEmpty() ? variety(engine) : 0;
    for (ChoosingPredicate callee : callees(engine)) {
      ChoosingPredicate narrowest =
          callee.outputs.isEmpty() && !outputs.isEmpty() ? null : callee.narrowed(engine);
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
    List<Term> goals = clause.conjuncts();
    for (int index = 0; index < goals.size(); index++) {
      Term goal = unwrapped(goals.get(index));
      Set<Integer> positions = new HashSet<>();
      List<Term> arguments = goal.args();
      for (int at = 0; at < arguments.size(); at++) {
        if (!Collections.disjoint(arguments.get(at).variables(), carriers)) {
          positions.add(at);
        }
      }
      if (isOwn(engine, goal)) {
        Indicator called = goal.indicator();
        List<Step> longer = new ArrayList<>(route);
        longer.add(new Step(clause, index));
        callees.add(new ChoosingPredicate(called, engine.definition(called), longer, positions));
      }
    }
    return callees;
  }

  /** The goal inside any {@code once/1} and {@code ignore/1}. */
  public static Term unwrapped(Term goal) {
    String predicate = goal.indicator().toString();
    boolean wrapped = predicate.equals("once/1") || predicate.equals("ignore/1");
    return wrapped ? unwrapped(goal.args().get(0)) : goal;
  }

  /**
   * How many of the program's other predicates its alternatives start from. A table, a walk along a
   * list and a lone clause without branches have no variety.
   */
  public int variety(Engine engine) {
    Set<String> started = new HashSet<>();
    for (Rule rule : rules()) {
      boolean branches = rule.branches();
      for (Term goal : rule.calls()) {
        if (goal.indicator().toString().equals(predicate.toString())) {
          return 0;
        }
        if ((rules().size() > 1 || branches) && isOwn(engine, goal)) {
          started.add(goal.indicator().toString());
        }
      }
    }
    return started.size();
  }
}
