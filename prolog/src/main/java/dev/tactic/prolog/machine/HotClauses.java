package dev.tactic.prolog.machine;

import dev.tactic.prolog.database.ClauseEntry;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Hands the clauses that run most to the {@link CodeGenerator}. Their instructions are changed in
 * place to equivalent ones, so calls that are under way go on unharmed.
 */
public final class HotClauses {
  /** By about this many runs, a clause has cost what generating and warming its code will. */
  private static final int USUAL_THRESHOLD = 40_000;

  private static final int MOST_CLAUSES = 2_000;
  private static final int MOST_STEPS_FUSED = 12;

  public int threshold = USUAL_THRESHOLD;
  private boolean searched;
  private @Nullable CodeGenerator generator;
  private int clauses;

  HotClauses() {}

  /** Has clauses that are compiled from now on count as hot after this many runs. */
  public void setThreshold(int runs) {
    threshold = runs;
  }

  public void speedUp(ClauseEntry entry, ArgumentPatterns head) {
    if (!searched) {
      searched = true;
      Iterator<CodeGenerator> found = ServiceLoader.load(CodeGenerator.class).iterator();
      generator = found.hasNext() ? found.next() : null;
    }
    CodeGenerator code = generator;
    Instruction body = (Instruction) entry.body;
    if (code != null && body != null && clauses++ < MOST_CLAUSES) {
      List<InlineStep> guards = new ArrayList<>();
      Instruction rest = skipSteps(body, guards);
      entry.head = code.fuse(head, guards);
      entry.body = rest;
      speedUpBody(code, rest);
    }
  }

  private static void speedUpBody(CodeGenerator code, Instruction first) {
    Set<Instruction> seen = new HashSet<>();
    ArrayDeque<Instruction> pending = new ArrayDeque<>(List.of(first));
    while (!pending.isEmpty()) {
      Instruction goal = pending.pop();
      if (goal == Instruction.PROCEEDING || goal == Instruction.FAILING || !seen.add(goal)) {
        continue;
      }
      if (goal.operation == Instruction.STEP) {
        List<InlineStep> steps = new ArrayList<>();
        goal.next = skipSteps(goal, steps);
        goal.step = code.fuse(ArgumentPatterns.NONE, steps);
      } else if (goal.operation == Instruction.TEST) {
        goal.step = code.fuse(ArgumentPatterns.NONE, List.of(goal.step));
      } else if (goal.args instanceof ArgumentPatterns arguments) {
        goal.args = code.builder(arguments);
      }
      pending.push(goal.next);
      if (goal.operation == Instruction.TRY || goal.operation == Instruction.TEST) {
        pending.push(goal.alternative);
      }
    }
  }

  /** Collects the steps that start here, and returns the instruction after them. */
  private static Instruction skipSteps(Instruction goal, List<InlineStep> steps) {
    for (;
        goal.operation == Instruction.STEP && steps.size() < MOST_STEPS_FUSED;
        goal = goal.next) {
      steps.add(goal.step);
    }
    return goal;
  }
}
