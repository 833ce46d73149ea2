package dev.tactic.players.agents;

import dev.tactic.agent.Logic;
import dev.tactic.agent.Plan;
import dev.tactic.agent.Scope;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A strategy as it was built for one board.
 *
 * @param expected the predicates whose facts come later
 * @param moves its plans for making a move
 * @param others its plans for other events
 * @param exceptions the list that it loaded, for every board
 * @param origins where in Java each rule and each plan for a move was added, if that is known
 */
public record AgentDesign(
    String name,
    List<Rule> rules,
    List<Indicator> expected,
    List<MovePlan> moves,
    List<Plan> others,
    String exceptions,
    Map<Object, Location> origins) {
  /** The predicates that need another predicate to be dynamic. */
  private static final Set<String> DATABASE =
      Set.of("assert", "asserta", "assertz", "retract", "retractall", "clause", "board_facts");

  public AgentDesign {
    rules = List.copyOf(rules);
    expected = List.copyOf(expected);
    moves = List.copyOf(moves);
    others = List.copyOf(others);
  }

  /** What the guards for {@code move} mention, themselves or through rules. */
  Set<Indicator> groundsOfMoves() {
    Set<Indicator> found = new HashSet<>();
    Deque<Term> rest = new ArrayDeque<>();
    moves.forEach(move -> rest.add(move.guard()));
    while (!rest.isEmpty()) {
      for (Term part : callables(rest.pop())) {
        Indicator predicate = part.indicator();
        if (found.add(predicate)) {
          rules.stream()
              .filter(rule -> rule.head().indicator().equals(predicate))
              .forEach(rule -> rest.add(rule.body()));
        }
      }
    }
    return found;
  }

  /** Whether a rule, or a guard for a move, reads or changes clauses. */
  boolean usesDatabase() {
    List<Term> bodies = new ArrayList<>();
    rules.forEach(rule -> bodies.add(rule.body()));
    moves.forEach(move -> bodies.add(move.guard()));
    return callables(Term.list(bodies)).stream()
        .anyMatch(goal -> DATABASE.contains(goal.indicator().name()));
  }

  /** The predicates of plain facts that the guards for a move may change, in the order of names. */
  List<Indicator> factsThatGuardsKeep() {
    if (!usesDatabase()) {
      return List.of();
    }
    Set<Indicator> kept = groundsOfMoves();
    kept.removeAll(StrategyChecks.RESERVED);
    for (Rule rule : rules) {
      if (!isGroundFact(rule)) {
        kept.remove(rule.head().indicator());
      }
    }
    return kept.stream().sorted(Comparator.comparing(Indicator::toString)).toList();
  }

  static boolean isGroundFact(Rule rule) {
    return rule.isFact()
        && rule.head().variables().isEmpty()
        && !Logic.mentions(rule.head(), Logic.ANY);
  }

  /** Every atom and compound in a term, from left to right. */
  static List<Term> callables(Term term) {
    List<Term> found = new ArrayList<>();
    if (term instanceof Term.Atom || term instanceof Term.Compound) {
      found.add(term);
    }
    List<Term> parts = term instanceof Term.Items list ? list.items() : term.args();
    parts.forEach(part -> found.addAll(callables(part)));
    return found;
  }

  /**
   * An agent's plan for the goal {@code move}.
   *
   * @param body what it does before it plays its cell, if anything
   */
  public record MovePlan(Term why, Term guard, @Nullable Consumer<Scope> body) {}

  /** Whether a guard for {@code move} asks about distraction. If none does, it plays as proved. */
  public boolean isDistractible() {
    return groundsOfMoves().contains(new Indicator("distracted", 1));
  }
}
