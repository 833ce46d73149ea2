package dev.tactic.prolog.builtins.support;

import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.syntax.Cycles;
import dev.tactic.prolog.unification.DifVariable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Counts the variables of a term, depth first and from the left. */
public final class VariableCounts {
  /** A walk that is longer than this may be going round a cycle, and starts to keep a table. */
  public static final int UNGUARDED_STEPS = 100_000;

  private static final int STEPS_PER_INFERENCE = 4;

  private VariableCounts() {}

  /** For each variable in order of appearance, whether it appears more than once. */
  public static Map<Var, Boolean> of(Machine machine, HeapTerm term) {
    Map<Var, Boolean> found = new LinkedHashMap<>();
    IdentityHashMap<Struct, Integer> visits = null;
    ArrayDeque<HeapTerm> pending = new ArrayDeque<>();
    pending.push(term);
    long steps = 0;
    while (!pending.isEmpty()) {
      HeapTerm next = pending.pop().deref();
      if (next instanceof Var variable) {
        found.put(variable, found.containsKey(variable));
      } else if (next instanceof Struct struct && !struct.isLargeAndFrozen()) {
        steps += struct.arity();
        if (steps > UNGUARDED_STEPS && visits == null) {
          visits = new IdentityHashMap<>();
        }
        // Two visits are enough to see that the variables of a shared subterm repeat.
        if (visits == null || visits.merge(struct, 1, Integer::sum) <= 2) {
          for (int i = struct.arity() - 1; i >= 0; i--) {
            pending.push(struct.arg(i));
          }
        }
      }
    }
    machine.charge((visits == null ? steps : 8 * steps) / STEPS_PER_INFERENCE + found.size());
    return found;
  }

  public static List<Var> variables(Machine machine, HeapTerm term) {
    return new ArrayList<>(of(machine, term).keySet());
  }

  public static List<Var> singletons(Machine machine, HeapTerm term) {
    List<Var> singletons = new ArrayList<>();
    for (Map.Entry<Var, Boolean> variable : of(machine, term).entrySet()) {
      if (!variable.getValue()) {
        singletons.add(variable.getKey());
      }
    }
    return singletons;
  }

  public static boolean isCyclic(Machine machine, HeapTerm term) {
    return !Cycles.entries(term, machine::charge).isEmpty();
  }

  /**
   * Whether some {@code dif/2} waits on a variable of the term. It is free if none was ever called.
   */
  public static boolean isConstrained(Machine machine, HeapTerm term) {
    return machine.usesDif
        && of(machine, term).keySet().stream().anyMatch(DifVariable.class::isInstance);
  }
}
