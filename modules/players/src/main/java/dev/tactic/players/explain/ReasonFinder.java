package dev.tactic.players.explain;

import dev.tactic.game.Board;
import dev.tactic.players.model.Goals;
import dev.tactic.players.model.Quote;
import dev.tactic.players.model.Words;
import dev.tactic.players.seats.ChoosingPredicate;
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
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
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
      for (Term goal : rule.calls()) {
        called.add(goal.indicator().toString());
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
    for (Term goal : clause.calls()) {
      String predicate = goal.indicator().toString();
      int rank = ranks.getOrDefault(predicate, 0);
      if (rank > bestRank) {
        best = goal;
        bestRank = rank;
      }
    }
    // No one goal stands for a clause that branches.
    return Quote.of(bestRank >= 8 || gathers(best) || searches(clause) ? clause.head() : best);
  }

  /** The telling goal as it was proved, such as {@code block_win(9)}. */
  public String why(Rule clause, List<Proof> proofs, Board board) {
    Proof node = find(proof -> Objects.equals(proof.location(), clause.location()), proofs);
    if (node == null) {
      return name(clause);
    }
    Map<String, Integer> ranks = ranks(clause);
    Term best = node.goal();
    int bestRank = 0;
    for (Proof child : node.children()) {
      int rank = ranks.getOrDefault(child.goal().indicator().toString(), 0);
      if (rank > bestRank) {
        best = child.goal();
        bestRank = rank;
      }
    }
    return new GoalText(board).of(gathers(best) || searches(clause) ? node.goal() : best);
  }

  /**
   * How telling each predicate of a clause is. In order of weight: it opens a branch, the program
   * defines it, no other clause calls it, and it yields the move. A built-in tells nothing unless
   * it yields the move.
   */
  private Map<String, Integer> ranks(Rule clause) {
    Set<String> carriers = chooser.outputVariables(engine, clause);
    Map<String, Integer> ranks = new HashMap<>();
    for (Term conjunct : clause.conjuncts()) {
      boolean branches = conjunct.is(";/2");
      for (Term goal : new Rule(conjunct, conjunct, null).calls()) {
        String predicate = goal.indicator().toString();
        boolean own = ChoosingPredicate.isOwn(engine, goal);
        boolean yields = !Collections.disjoint(goal.variables(), carriers);
        // A table that only looks something up, such as other/2, is no idea.
        boolean lookUp =
            !yields
                && engine.definition(goal.indicator()).rules().stream()
                    .allMatch(rule -> rule.isFact() && rule.head().variables().isEmpty());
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
    return Words.GATHERERS.has(goal.indicator().name());
  }

  /**
   * A lone clause that gathers scores, or one case of a recursion: none of its goals is an idea.
   */
  private boolean searches(Rule clause) {
    if (chooser.rules().size() == 1
        && !clause.branches()
        && clause.conjuncts().stream().anyMatch(ReasonFinder::gathers)) {
      return true;
    }
    return Goals.of(clause).stream()
        .map(goal -> goal.term().indicator())
        .anyMatch(
            callee ->
                callee.equals(chooser.predicate())
                    || engine.definition(callee).rules().stream()
                        .flatMap(rule -> Goals.of(rule).stream())
                        .anyMatch(goal -> goal.term().indicator().equals(chooser.predicate())));
  }

  /** The clause of the choosing predicate that a proof rests on. */
  @Nullable Rule clauseIn(List<Proof> proofs) {
    Proof node = find(proof -> proof.goal().indicator().equals(chooser.predicate()), proofs);
    return chooser.rules().stream()
        .filter(rule -> node != null && Objects.equals(rule.location(), node.location()))
        .findFirst()
        .orElse(null);
  }

  private static @Nullable Proof find(Predicate<Proof> wanted, List<Proof> proofs) {
    Deque<Proof> rest = new ArrayDeque<>(proofs);
    while (!rest.isEmpty()) {
      Proof node = rest.removeFirst();
      if (wanted.test(node)) {
        return node;
      }
      rest.addAll(node.children());
    }
    return null;
  }
}
