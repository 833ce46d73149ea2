package dev.tactic.prolog.calls;

import dev.tactic.prolog.builtins.tabling.TablingBuiltins;
import dev.tactic.prolog.calls.GoalWalker.WrittenGoal;
import dev.tactic.prolog.compiler.InlineBuiltin;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.database.Clause;
import dev.tactic.prolog.database.ClauseCursor;
import dev.tactic.prolog.database.Database;
import dev.tactic.prolog.database.Module;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.database.PredicateProperties.Flag;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The goals of every predicate outside the library. Programs seldom declare their meta-predicates,
 * so these are inferred: an argument is a goal if some clause calls it and none inspects it.
 */
public final class ProgramGoals {
  private final Database database;
  private final Map<Predicate, List<GoalArgument>> metaPredicates = new HashMap<>();
  private final Map<Predicate, List<WrittenGoal>> goals = new LinkedHashMap<>();

  private ProgramGoals(Database database) {
    this.database = database;
  }

  /** Each defined predicate with the goals of its clauses. */
  public static Map<Predicate, List<WrittenGoal>> of(Database database) {
    List<Predicate> defined = new ArrayList<>();
    for (Module module : database.modules()) {
      defined.addAll(module.predicates().stream().filter(Predicate::isDefined).toList());
    }
    for (Predicate tabled : List.copyOf(defined)) {
      if (tabled.is(Flag.TABLED)) {
        defined.remove(TablingBuiltins.worker(tabled));
      }
    }
    ProgramGoals program = new ProgramGoals(database);
    // Each round but the last finds another goal argument, and none is ever taken back.
    for (boolean learnt = true; learnt; ) {
      learnt = false;
      for (Predicate predicate : defined) {
        learnt |= program.read(predicate);
      }
    }
    return program.goals;
  }

  /** The clauses that the program wrote, which a tabled predicate keeps elsewhere. */
  public static List<Clause> clauses(Predicate predicate) {
    return (predicate.is(Flag.TABLED) ? TablingBuiltins.worker(predicate) : predicate).clauses();
  }

  /** Returns whether the predicate turned out to call another of its arguments. */
  private boolean read(Predicate predicate) {
    List<WrittenGoal> all = new ArrayList<>();
    int[] extra = new int[predicate.arity];
    Arrays.fill(extra, -1);
    boolean[] inspected = new boolean[predicate.arity];
    for (Clause clause : clauses(predicate)) {
      List<WrittenGoal> own = GoalWalker.goals(database, metaPredicates, predicate.module, clause);
      all.addAll(own);
      HeapTerm[] parameters = ClauseCursor.arguments(clause.head());
      for (int index = 0; index < parameters.length; index++) {
        inspected[index] |= !(parameters[index] instanceof Var);
        for (WrittenGoal goal : own) {
          if (goal.term() == parameters[index] && goal.callee() == null) {
            extra[index] = goal.extra();
            inspected[index] |= goal.guarded();
          }
          inspected[index] |= inspects(goal, parameters[index]);
        }
      }
    }
    goals.put(predicate, all);
    List<GoalArgument> arguments = new ArrayList<>();
    for (int index = 0; index < extra.length; index++) {
      if (extra[index] >= 0 && !inspected[index]) {
        arguments.add(new GoalArgument(index, extra[index], GoalArgument.Form.GOAL));
      }
    }
    boolean learnt = arguments.size() > metaPredicates.getOrDefault(predicate, List.of()).size();
    if (learnt) {
      metaPredicates.put(predicate, arguments);
    }
    return learnt;
  }

  /** Whether the goal might test the variable's value, and so keep some values from the call. */
  private static boolean inspects(WrittenGoal goal, HeapTerm variable) {
    Predicate callee = goal.callee();
    if (callee == null || !callee.module.library) {
      return false;
    }
    boolean tests =
        (callee.builtin instanceof InlineBuiltin inline && !inline.isControl())
            || List.of("member", "memberchk", "current_predicate").contains(callee.name.name);
    return tests && Arrays.asList(ClauseCursor.arguments(goal.term())).contains(variable);
  }
}
