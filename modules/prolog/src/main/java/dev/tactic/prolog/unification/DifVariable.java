package dev.tactic.prolog.unification;

import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import java.util.ArrayList;
import java.util.List;

/**
 * A variable that some {@code dif/2} waits on. Two terms can only become identical once their first
 * difference is gone, so only its variables are watched, and the check needs no Prolog goal.
 */
public final class DifVariable extends Var {
  /** The {@code dif(Left, Right)} goals, as a chain of list cells. */
  public final TrailedReference<Cons> goals = new TrailedReference<>();

  private DifVariable(long serial) {
    super(serial);
  }

  /** Demands that the two arguments of the goal never become identical. */
  public static boolean keepDifferent(Struct goal, Bindings bindings) {
    List<HeapTerm> difference = bindings.firstDifference(goal.arg(0), goal.arg(1));
    if (difference == null) {
      return true;
    }
    for (HeapTerm side : difference) {
      if (side.deref() instanceof Var variable) {
        DifVariable watched = constrain(variable, bindings);
        Cons others = watched.goals.get();
        watched.goals.set(new Cons(goal, others == null ? goal : others), bindings);
      }
    }
    return !difference.isEmpty();
  }

  /**
   * Posts goals about variables that nothing else has seen yet, so that no backtracking undoes it.
   */
  static void postForGood(HeapTerm goals, Bindings bindings) {
    long boundary = bindings.boundary;
    bindings.boundary = Long.MIN_VALUE;
    for (HeapTerm rest = goals; rest instanceof Cons cell; rest = cell.tail) {
      keepDifferent((Struct) cell.head, bindings);
    }
    bindings.boundary = boundary;
  }

  private static DifVariable constrain(Var variable, Bindings bindings) {
    if (variable instanceof DifVariable constrained) {
      return constrained;
    }
    DifVariable replacement = new DifVariable(bindings.lastingSerial());
    bindings.bind(variable, replacement);
    return replacement;
  }

  /** The goals that wait on this variable. */
  public List<HeapTerm> goals() {
    List<HeapTerm> waiting = new ArrayList<>();
    for (HeapTerm rest = goals.get(); rest instanceof Cons cell; rest = cell.tail) {
      waiting.add(0, cell.head);
    }
    return waiting;
  }

  boolean recheck(Bindings bindings) {
    for (HeapTerm rest = goals.get(); rest instanceof Cons cell; rest = cell.tail) {
      bindings.meter.charge(1);
      if (!keepDifferent((Struct) cell.head, bindings)) {
        return false;
      }
    }
    return true;
  }
}
