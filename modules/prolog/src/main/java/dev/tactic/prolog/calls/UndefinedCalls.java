package dev.tactic.prolog.calls;

import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Diagnostic.Severity;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.builtins.support.ErrorText;
import dev.tactic.prolog.calls.GoalWalker.WrittenGoal;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.database.Clause;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.database.PredicateProperties.Flag;
import dev.tactic.prolog.errors.Errors;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.solver.MetaCall;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds the calls that would raise "unknown predicate" if they ran. It keeps quiet wherever a
 * correct program could have made the predicate by then, or be ready for its absence.
 */
public final class UndefinedCalls {
  private static final Set<String> PROBES =
      Set.of("current_predicate", "predicate_property", "dynamic", "thread_local");
  private static final Set<String> LOADS =
      Set.of("consult", "reconsult", "ensure_loaded", "use_module", "load_files", "[|]");

  private final Machine machine;
  private final Map<Predicate, List<WrittenGoal>> program;
  private final Set<Indicator> created = new HashSet<>();

  /** The names inside goals such as {@code current_predicate(score/2)}. */
  private final Map<String, Integer> probed = new HashMap<>();

  /** How much more often each name is written than it is called, where that matters. */
  private final Map<String, Integer> usesAsData = new HashMap<>();

  private boolean loadsFiles;

  private UndefinedCalls(Machine machine) {
    this.machine = machine;
    program = ProgramGoals.of(machine.database);
  }

  /**
   * An error for each such call, by file and line. It is a warning with the stop {@code
   * UNSUPPORTED} where the predicate may be in a library that Tactic lacks.
   */
  public static List<Diagnostic> of(Machine machine) {
    if (machine.store.get("flag:unknown") instanceof Atom action && !action.name.equals("error")) {
      return List.of();
    }
    UndefinedCalls search = new UndefinedCalls(machine);
    search.survey();
    return search.find();
  }

  private void survey() {
    boolean assertsAnything = false;
    Set<Predicate> seen = new HashSet<>();
    for (List<WrittenGoal> goals : program.values()) {
      for (WrittenGoal goal : goals) {
        Predicate callee = goal.callee();
        if (CallGraph.changesDatabase(goal)) {
          Indicator target = CallGraph.target(goal);
          assertsAnything |= target == null;
          created.add(target);
        } else if (callee != null && callee.module.library) {
          assertsAnything |= seen.add(callee) && assertsItsArgument(callee);
          loadsFiles |= LOADS.contains(callee.name.name) && !namesLibrary(goal.term());
          if (PROBES.contains(callee.name.name)) {
            countNames(goal.term(), probed);
          }
        }
      }
    }
    if (assertsAnything) {
      countUsesAsData();
    }
  }

  /** Whether a library predicate asserts a clause that it is given. */
  private boolean assertsItsArgument(Predicate library) {
    return library.clauses().stream()
        .flatMap(
            clause -> GoalWalker.goals(machine.database, Map.of(), library.module, clause).stream())
        .anyMatch(goal -> CallGraph.changesDatabase(goal) && CallGraph.target(goal) == null);
  }

  private static boolean namesLibrary(HeapTerm load) {
    return load instanceof Struct goal
        && goal.arg(0) instanceof Struct file
        && file.is("library", 1);
  }

  /** A program that asserts a term it has built may make any predicate whose name it passes on. */
  private void countUsesAsData() {
    for (Map.Entry<Predicate, List<WrittenGoal>> predicate : program.entrySet()) {
      for (Clause clause : ProgramGoals.clauses(predicate.getKey())) {
        countNames(clause.template.term, usesAsData);
        usesAsData.merge(predicate.getKey().name.name, -1, Integer::sum);
      }
      for (WrittenGoal goal : predicate.getValue()) {
        if (goal.callee() != null) {
          usesAsData.merge(goal.callee().name.name, -1, Integer::sum);
        }
      }
    }
  }

  private static void countNames(HeapTerm term, Map<String, Integer> counts) {
    ArrayDeque<HeapTerm> pending = new ArrayDeque<>(List.of(term));
    while (!pending.isEmpty()) {
      HeapTerm next = pending.pop();
      if (next instanceof Atom atom) {
        counts.merge(atom.name, 1, Integer::sum);
      } else if (next instanceof Struct struct) {
        counts.merge(struct.name().name, 1, Integer::sum);
        for (int index = 0; index < struct.arity(); index++) {
          pending.push(struct.arg(index));
        }
      }
    }
  }

  private List<Diagnostic> find() {
    List<Diagnostic> found = new ArrayList<>();
    Map<Indicator, String> messages = new HashMap<>();
    for (Map.Entry<Predicate, List<WrittenGoal>> caller : program.entrySet()) {
      for (WrittenGoal goal : caller.getValue()) {
        Predicate callee = goal.callee();
        Location location = goal.location();
        if (callee != null
            && location != null
            && !goal.guarded()
            && !caller.getKey().is(Flag.PROVIDED)
            && isMissing(callee)) {
          found.add(
              diagnose(location, messages.computeIfAbsent(callee.indicator(), this::describe)));
        }
      }
    }
    found.sort(
        Comparator.comparing((Diagnostic call) -> call.location().file())
            .thenComparingInt(call -> call.location().line())
            .thenComparingInt(call -> call.location().column()));
    return found.stream().distinct().toList();
  }

  private boolean isMissing(Predicate callee) {
    return !callee.isDefined()
        && !created.contains(callee.indicator())
        && !probed.containsKey(callee.name.name)
        && usesAsData.getOrDefault(callee.name.name, 0) <= 0;
  }

  private String describe(Indicator missing) {
    HeapTerm culprit = Errors.indicator(missing.name(), missing.arity());
    HeapTerm formal = Errors.existence("procedure", culprit).term();
    return ErrorText.describe(machine, Struct.of("error", formal, Atom.NIL));
  }

  private Diagnostic diagnose(Location location, String message) {
    List<String> lacking = machine.store.names(MetaCall.MISSING_LIBRARY);
    if (!lacking.isEmpty()) {
      String libraries = "library(" + String.join(") or library(", lacking) + ")";
      return new Diagnostic(
          Severity.WARNING,
          location,
          message + " (it may belong to " + libraries + ", which Tactic does not have)",
          Stopped.Reason.UNSUPPORTED,
          false);
    }
    return loadsFiles
        ? new Diagnostic(
            Severity.WARNING, location, message + " (unless a file that it loads later defines it)")
        : new Diagnostic(Severity.ERROR, location, message);
  }
}
