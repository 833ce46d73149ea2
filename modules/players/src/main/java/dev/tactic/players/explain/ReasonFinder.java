package dev.tactic.players.explain;

import dev.tactic.game.Board;
import dev.tactic.players.conventions.ClauseTerms;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Proof;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds, in a convention without reasons, the goal that tells which alternative was taken. */
public final class ReasonFinder {
  private final Engine engine;
  private final ChoosingPredicate chooser;

  /** For each predicate, how many of the chooser's clauses call it. */
  private final Map<String, Integer> callers = new HashMap<>();

  public ReasonFinder(Engine engine, ChoosingPredicate chooser) {
    this.engine = engine;
    this.chooser = chooser;
    for (Rule rule : chooser.rules()) {
      Set<String> called = new HashSet<>();
      for (Term goal : ClauseTerms.calls(rule.body())) {
        called.add(ClauseTerms.predicate(goal));
      }
      for (String predicate : called) {
        callers.put(predicate, callers.getOrDefault(predicate, 0) + 1);
      }
    }
  }

  /** A clause's name, such as {@code block_win(Cell)} or {@code good(5)}. */
  public String name(Rule clause) {
    Map<String, Integer> ranks = ranks(clause);
    Term best = clause.head();
    int bestRank = 0;
    for (Term goal : ClauseTerms.calls(clause.body())) {
      String predicate = ClauseTerms.predicate(goal);
      int rank = ranks.getOrDefault(predicate, 0);
      if (rank > bestRank) {
        best = goal;
        bestRank = rank;
      }
    }
    // No one goal stands for a clause that branches.
    return ClauseTerms.show(bestRank >= 8 || gathers(best) ? clause.head() : best);
  }

  /** The telling goal as it was proved, such as {@code block_win(9)}. */
  public String why(Rule clause, List<Proof> proofs, Board board) {
    Proof node = find(clause, proofs);
    if (node == null) {
      return name(clause);
    }
    Map<String, Integer> ranks = ranks(clause);
    Term best = node.goal();
    int bestRank = 0;
    for (Proof child : node.children()) {
      int rank = ranks.getOrDefault(ClauseTerms.predicate(child.goal()), 0);
      if (rank > bestRank) {
        best = child.goal();
        bestRank = rank;
      }
    }
    return new GoalText(board).of(gathers(best) ? node.goal() : best);
  }

  /**
   * How telling each predicate of a clause is. In order of weight: it opens a branch, the program
   * defines it, no other clause calls it, and it yields the move. A built-in tells nothing unless
   * it yields the move.
   */
  private Map<String, Integer> ranks(Rule clause) {
    Set<String> carriers = chooser.outputVariables(engine, clause);
    Map<String, Integer> ranks = new HashMap<>();
    for (Term conjunct : ClauseTerms.conjuncts(clause)) {
      boolean branches = ClauseTerms.predicate(conjunct).equals(";/2");
      for (Term goal : ClauseTerms.calls(conjunct)) {
        String predicate = ClauseTerms.predicate(goal);
        boolean own = ChoosingPredicate.isOwn(engine, goal);
        boolean yields = !Collections.disjoint(ClauseTerms.variables(goal), carriers);
        // A table that only looks something up, such as other/2, is no idea.
        boolean lookUp =
            !yields
                && engine.definition(ClauseTerms.indicator(goal)).rules().stream()
                    .allMatch(
                        rule ->
                            ClauseTerms.isFact(rule)
                                && ClauseTerms.variables(rule.head()).isEmpty());
        int rank =
            (own && branches ? 8 : 0)
                + (own ? (lookUp ? 3 : 4) : 0)
                + (callers.getOrDefault(predicate, 0) <= 1 && !lookUp ? 2 : 0)
                + (yields ? 1 : 0);
        if ((own || yields) && rank > ranks.getOrDefault(predicate, 0)) {
          ranks.put(predicate, rank);
        }
      }
    }
    return ranks;
  }

  /** A goal that gathers solutions reads as no reason: its variables have lost their values. */
  private static boolean gathers(Term goal) {
    return List.of("findall", "bagof", "setof", "aggregate_all")
        .contains(ClauseTerms.indicator(goal).name());
  }

  private static @Nullable Proof find(Rule clause, List<Proof> proofs) {
    Deque<Proof> rest = new ArrayDeque<>(proofs);
    while (!rest.isEmpty()) {
      Proof node = rest.removeFirst();
      if (ClauseTerms.samePlace(node.location(), clause.location())) {
        return node;
      }
      rest.addAll(node.children());
    }
    return null;
  }
}
