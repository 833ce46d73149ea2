package dev.tactic.players.explain;

import dev.tactic.players.Clue;
import dev.tactic.players.seats.ScratchEngine;
import dev.tactic.prolog.Definition;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Solution;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Goes down from a clause that does not give a cell to the goals that really fail.
 *
 * <p>Two experiments are made with each goal of the run. It <em>blocks</em> if the goals before it
 * succeed, and with it they do not. It <em>suffices</em> if the run succeeds without it, and it is
 * false of the values found: that shows a missing fact, which blocks nothing. A goal that does
 * either is replaced by each of its clauses in turn, and the search goes on among their goals.
 */
final class NearMissSearch {
  static final long INFERENCES_PER_EXPERIMENT = 20_000;
  private static final long INFERENCES_PER_SEARCH = 400_000;
  private static final int DEEPEST = 10;
  private static final int MOST_CLAUSES = 24;
  private static final int MOST_MISSING_FACTS = 4;

  /** Above those of the route from the entry. */
  private static final int FIRST_LEVEL = 10;

  private static final Term TRUE = Term.atom("true");

  private final ProgramProbe probe;
  private final Term wanted;
  private final long budgetEnd;
  private final List<NearMiss> found = new ArrayList<>();

  private NearMissSearch(ProgramProbe probe, Term wanted) {
    this.probe = probe;
    this.wanted = wanted;
    budgetEnd = probe.used() + INFERENCES_PER_SEARCH;
  }

  /**
   * The near misses of a run, the nearest first.
   *
   * @param wanted the goal that fills in the cell
   */
  static List<NearMiss> of(ProgramProbe probe, Term wanted, List<SpeltGoal> run) {
    NearMissSearch search = new NearMissSearch(probe, wanted);
    search.explore(run, 0, run.size(), 0, true);
    search.found.sort(NearMiss.nearestFirst());
    Map<Clue, NearMiss> distinct = new LinkedHashMap<>();
    search.found.forEach(miss -> distinct.putIfAbsent(miss.clue(), miss));
    return List.copyOf(distinct.values());
  }

  /** Tries the goals in a range. The run is known to get as far as the first of them. */
  private void explore(List<SpeltGoal> run, int from, int to, int depth, boolean callerBlocks) {
    for (int index = from; index < to && probe.used() < budgetEnd; index++) {
      ScratchEngine.Trial passed = solve(beginning(run, index + 1));
      if (!run.get(index).isHead() && !isCut(run.get(index))) {
        examine(run, index, depth, callerBlocks && passed.failed());
      }
      if (!passed.succeeded()) {
        return;
      }
    }
  }

  private void examine(List<SpeltGoal> run, int index, int depth, boolean blocks) {
    SpeltGoal step = run.get(index);
    ScratchEngine.Trial rest = without(run, index);
    if (rest.failed() && !blocks) {
      return;
    }
    int before = found.size();
    List<List<SpeltGoal>> ways = depth < DEEPEST ? ways(step, depth) : List.of();
    for (List<SpeltGoal> way : ways) {
      explore(SpeltGoal.spliced(run, index, way), index, index + way.size(), depth + 1, blocks);
    }
    if (found.size() > before || !(blocks || (rest.succeeded() && ways.isEmpty()))) {
      return;
    }
    ScratchEngine.Trial reached = solve(beginning(run, index));
    if (reached.succeeded()) {
      List<Map<String, Term>> needed = rest.solutions().stream().map(Solution::bindings).toList();
      found.add(new FailedGoal(probe, step, reached.bindings(), needed).describe(blocks, index));
    }
  }

  /**
   * The run without one goal, which must be false. For {@code X = A-B} the number is tried first.
   */
  private ScratchEngine.Trial without(List<SpeltGoal> run, int index) {
    Term goal = run.get(index).goal();
    List<Term> goals = beginning(run, run.size());
    goals.add(Term.of("\\+", goal));
    if (FailedGoal.unifiesWithArithmetic(goal)) {
      goals.set(index + 1, new Term.Compound("is", goal.args()));
      ScratchEngine.Trial computed = solve(goals);
      if (computed.succeeded()) {
        return computed;
      }
    }
    goals.set(index + 1, TRUE);
    List<Rule> clauses = probe.definition(goal.indicator()).rules();
    boolean facts = !clauses.isEmpty() && clauses.stream().allMatch(Rule::isFact);
    return probe.solve(goals, facts ? MOST_MISSING_FACTS : 1, INFERENCES_PER_EXPERIMENT);
  }

  /** The runs of goals by which a goal could succeed; none for one that is not looked into. */
  private List<List<SpeltGoal>> ways(SpeltGoal step, int depth) {
    Term goal = step.goal();
    List<Term> parts = goal.args();
    return switch (goal.indicator().toString()) {
      case ",/2", "->/2", "*->/2" -> List.of(inPlace(step, parts));
      case "once/1", "call/1" -> List.of(inPlace(step, parts));
      case ";/2" -> List.of(inPlace(step, parts.subList(0, 1)), otherwise(step, parts));
      case "forall/2" -> List.of(counterexample(step, parts.get(0), parts.get(1)));
      default -> clauses(goal, depth);
    };
  }

  private static List<SpeltGoal> inPlace(SpeltGoal step, List<Term> goals) {
    List<SpeltGoal> way = new ArrayList<>();
    goals.forEach(goal -> way.add(new SpeltGoal(goal, step.clause(), false)));
    return way;
  }

  private static List<SpeltGoal> otherwise(SpeltGoal step, List<Term> branches) {
    List<Term> goals = new ArrayList<>(branches.subList(1, 2));
    if (branches.get(0).indicator().toString().endsWith("->/2")) {
      goals.add(0, Term.of("\\+", branches.get(0).args().get(0)));
    }
    return inPlace(step, goals);
  }

  /** The test of a {@code forall/2}, with values for which it fails. */
  private static List<SpeltGoal> counterexample(SpeltGoal step, Term each, Term test) {
    Term search = Term.of("once", Term.of(",", each, Term.of("\\+", test)));
    return List.of(
        new SpeltGoal(search, step.clause(), true), new SpeltGoal(test, step.clause(), false));
  }

  private List<List<SpeltGoal>> clauses(Term goal, int depth) {
    Definition definition = probe.definition(goal.indicator());
    List<List<SpeltGoal>> ways = new ArrayList<>();
    if (definition.origin() == Definition.Origin.PROGRAM && definition.plain()) {
      for (Rule clause : definition.rules()) {
        if (!clause.isFact() && ways.size() < MOST_CLAUSES) {
          ways.add(SpeltGoal.ofClause(goal, clause, FIRST_LEVEL + depth));
        }
      }
    }
    return ways;
  }

  /** The cell, then the first goals of the run. A cut would reach too far here, and is left out. */
  private List<Term> beginning(List<SpeltGoal> run, int length) {
    List<Term> goals = new ArrayList<>(List.of(wanted));
    run.subList(0, length).forEach(step -> goals.add(isCut(step) ? TRUE : step.goal()));
    return goals;
  }

  private static boolean isCut(SpeltGoal step) {
    return step.goal().is("!/0");
  }

  private ScratchEngine.Trial solve(List<Term> goals) {
    return probe.solve(goals, INFERENCES_PER_EXPERIMENT);
  }
}
