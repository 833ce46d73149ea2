package dev.tactic.plancompiler.unfold;

import static dev.tactic.plancompiler.formula.Condition.FALSE;
import static dev.tactic.plancompiler.formula.Condition.TRUE;

import dev.tactic.plancompiler.formula.Condition;
import dev.tactic.plancompiler.formula.Conditions;
import dev.tactic.plancompiler.shape.Builders;
import dev.tactic.plancompiler.shape.Shape;
import dev.tactic.plancompiler.unfold.SymbolicOutcome.Answer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Joins the outcomes of alternatives, in order, into one. */
final class OutcomeJoiner {
  /** Up to this many answers, each pair is examined for whether it can hold together. */
  private static final int FEW = 8;

  private final Builders algebra;
  private final Conditions conditions;
  private final List<Answer> answers = new ArrayList<>();
  private final List<Condition> troubles = new ArrayList<>();
  private Condition cut = FALSE;
  private String obstacle = "";
  private boolean blocked;
  private double work;
  private int fruitfulParts;
  private boolean partsAreSingle = true;

  OutcomeJoiner(Builders algebra) {
    this.algebra = algebra;
    conditions = algebra.conditions;
  }

  /** Narrows a condition to where no alternative so far has cut. */
  Condition unlessCut(Condition when) {
    return conditions.and(when, conditions.not(cut));
  }

  /** Whether no later alternative can matter. */
  boolean isSettled() {
    return blocked || cut == TRUE;
  }

  /** Adds an alternative that is tried where a condition holds, typically so many times. */
  void add(Condition when, double ways, SymbolicOutcome part) {
    addCosts(when, ways, part);
    addCut(conditions.and(when, part.cut()));
    algebra.budget.charge(part.answers().size());
    int before = answers.size();
    for (Answer answer : part.answers()) {
      Condition both = conditions.and(when, answer.when());
      if (both != FALSE) {
        answers.add(new Answer(answer.instance(), both, ways * answer.ways()));
      }
    }
    if (answers.size() > before) {
      fruitfulParts++;
      partsAreSingle &= part.single();
    }
  }

  /** Adds an alternative that is tried wherever none so far has cut. */
  void addUnlessCut(SymbolicOutcome part) {
    add(unlessCut(TRUE), cut == FALSE ? 1 : 0.5, part);
  }

  /** Adds the trouble and work of a goal whose answers are used in another way. */
  void addCosts(Condition when, double ways, SymbolicOutcome part) {
    work += ways * part.work();
    Condition trouble = conditions.and(when, part.trouble());
    if (trouble != FALSE) {
      troubles.add(trouble);
      blocked |= trouble == TRUE;
      obstacle = obstacle.isEmpty() ? part.obstacle() : obstacle;
    }
  }

  void addCut(Condition when) {
    cut = conditions.or(cut, when);
  }

  /** Where {@code exclusive}, no position tries more than one of the alternatives. */
  SymbolicOutcome finish(Mode mode, boolean exclusive) {
    if (blocked) {
      return SymbolicOutcome.blocked(obstacle);
    }
    boolean single = (partsAreSingle && (exclusive || fruitfulParts <= 1)) || areDisjoint();
    List<Answer> merged =
        answers.size() <= 1 || (mode == Mode.BAG && !single)
            ? answers
            : merge(single || mode == Mode.SET);
    return new SymbolicOutcome(
        single ? atMostOnce(merged) : merged,
        single || merged.size() <= 1,
        cut,
        conditions.any(troubles),
        obstacle,
        work);
  }

  private boolean areDisjoint() {
    if (answers.size() > FEW) {
      return false;
    }
    for (int later = 1; later < answers.size(); later++) {
      for (Answer earlier : answers.subList(0, later)) {
        if (conditions.and(earlier.when(), answers.get(later).when()) != FALSE) {
          return false;
        }
      }
    }
    return true;
  }

  /** Merges equal answers: neighbours only, unless their order cannot matter. */
  private List<Answer> merge(boolean anywhere) {
    List<List<Answer>> groups = new ArrayList<>();
    Map<Shape, List<Answer>> latest = new HashMap<>();
    for (Answer answer : answers) {
      List<Answer> group = latest.get(answer.instance());
      if (group == null || !(anywhere || group == groups.get(groups.size() - 1))) {
        group = new ArrayList<>();
        groups.add(group);
        latest.put(answer.instance(), group);
      }
      group.add(answer);
    }
    List<Answer> merged = new ArrayList<>();
    for (List<Answer> group : groups) {
      Condition any = conditions.any(SymbolicOutcome.of(group, false).conditions());
      merged.add(new Answer(group.get(0).instance(), any, ways(group)));
    }
    return merged;
  }

  private static List<Answer> atMostOnce(List<Answer> exclusive) {
    double total = ways(exclusive);
    if (total <= 1) {
      return exclusive;
    }
    List<Answer> scaled = new ArrayList<>();
    for (Answer answer : exclusive) {
      scaled.add(new Answer(answer.instance(), answer.when(), answer.ways() / total));
    }
    return scaled;
  }

  private static double ways(List<Answer> group) {
    double ways = 0;
    for (Answer answer : group) {
      ways += answer.ways();
    }
    return ways;
  }
}
