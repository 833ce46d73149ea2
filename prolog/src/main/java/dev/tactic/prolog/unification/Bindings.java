package dev.tactic.prolog.unification;

import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Compound;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.limits.LimitMeter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes variables, unifies terms, and keeps the trail that undoes it. */
public final class Bindings {
  /** How deep term walks recurse in Java before they queue the rest. */
  static final int RECURSION_LIMIT = 64;

  private static final int FIRST_TRAIL_SIZE = 256;

  public final LimitMeter meter;
  public long nextSerial;

  /** Variables with a lower serial are older than the newest choice point, so they are trailed. */
  public long boundary;

  public int trailTop;

  /** Set once the program mentions {@code setarg}: it then gets its own copy of ground terms. */
  public boolean mutatesTerms;

  public Var[] trail = new Var[FIRST_TRAIL_SIZE];
  private long nextLastingSerial;
  private int visits;
  private boolean probing;

  public Bindings(LimitMeter meter) {
    this.meter = meter;
  }

  /** No variable outlives a query, so each query numbers them alike. */
  public void reset() {
    nextSerial = 1;
    nextLastingSerial = -1;
    boundary = 0;
    visits = 0;
    probing = false;
    if (trail.length > 64 * FIRST_TRAIL_SIZE) {
      trail = new Var[FIRST_TRAIL_SIZE];
    }
  }

  public Var fresh() {
    return new Var(nextSerial++);
  }

  /** The serial for a variable that counts as older than every choice point. */
  long lastingSerial() {
    return nextLastingSerial--;
  }

  /** Charges for a step of a walk over a term. */
  public void visit() {
    if ((++visits & 7) == 0) {
      meter.charge(1);
    }
  }

  /** Binds an unbound variable. False where that breaks a {@code dif/2}. */
  public boolean bind(Var variable, HeapTerm value) {
    variable.binding = value;
    if (variable.serial >= boundary) {
      return true;
    }
    trail(variable);
    return !(variable instanceof DifVariable constrained) || probing || constrained.recheck(this);
  }

  public void trail(Var entry) {
    if (trailTop == trail.length) {
      meter.reserve(8L * trailTop);
      trail = Arrays.copyOf(trail, 2 * trailTop);
    }
    trail[trailTop++] = entry;
  }

  @SuppressWarnings("NullAway") // Entries above the top are cleared for the garbage collector.
  public void undoTo(int top) {
    Var[] entries = trail;
    for (int at = trailTop - 1; at >= top; at--) {
      Var entry = entries[at];
      entries[at] = null;
      entry.binding = null;
      if (entry instanceof UndoEntry undo) {
        undo.undo();
      }
    }
    trailTop = top;
  }

  /**
   * An action that undoes the whole trail, and then makes the bindings of the present trail again.
   * That restores every variable, provided that all which exist now are trailed from now on.
   */
  public Runnable save() {
    Var[] entries = Arrays.copyOf(trail, trailTop);
    @Nullable HeapTerm[] values = new HeapTerm[trailTop];
    List<Runnable> others = new ArrayList<>();
    for (int i = 0; i < trailTop; i++) {
      values[i] = entries[i].binding;
      if (entries[i] instanceof UndoEntry entry) {
        others.add(entry.save());
      }
    }
    long serial = nextSerial;
    long lastingSerial = nextLastingSerial;
    int savedVisits = visits;
    return () -> {
      undoTo(0);
      trail = Arrays.copyOf(entries, entries.length + FIRST_TRAIL_SIZE);
      trailTop = entries.length;
      for (int i = 0; i < entries.length; i++) {
        entries[i].binding = values[i];
      }
      others.forEach(Runnable::run);
      nextSerial = serial;
      nextLastingSerial = lastingSerial;
      visits = savedVisits;
      probing = false;
    };
  }

  /** On failure, some variables may stay bound until the caller backtracks. */
  public boolean unify(HeapTerm left, HeapTerm right) {
    left = left.deref();
    right = right.deref();
    if (right instanceof Var variable && !(left instanceof Var)) {
      return bind(variable, left);
    }
    return (left instanceof Atom atom && !(right instanceof Var))
        ? atom.equals(right)
        : unify(left, right, 0, null);
  }

  /** Whether the terms unify, leaving no binding behind. */
  public boolean canUnify(HeapTerm left, HeapTerm right) {
    long saved = boundary;
    int top = trailTop;
    boundary = nextSerial;
    boolean unified = unify(left, right);
    undoTo(top);
    boundary = saved;
    return unified;
  }

  /** Unifies, or else leaves no binding behind. */
  public boolean tryUnify(HeapTerm left, HeapTerm right) {
    long saved = boundary;
    int top = trailTop;
    boundary = nextSerial;
    boolean unified = unify(left, right);
    if (!unified) {
      undoTo(top);
    }
    boundary = saved;
    return unified;
  }

  /**
   * The first variable that unifying would bind, and its value; an empty list for identical terms;
   * null where they do not unify.
   */
  @Nullable List<HeapTerm> firstDifference(HeapTerm left, HeapTerm right) {
    long saved = boundary;
    int top = trailTop;
    boundary = nextSerial;
    probing = true;
    List<HeapTerm> difference = null;
    if (unify(left, right)) {
      HeapTerm value = top == trailTop ? null : trail[top].binding;
      difference = value == null ? List.of() : List.of(trail[top], value);
    }
    undoTo(top);
    probing = false;
    boundary = saved;
    return difference;
  }

  private boolean unify(
      HeapTerm left, HeapTerm right, int depth, @Nullable ArrayDeque<HeapTerm> queue) {
    if (left == right) {
      return true;
    }
    if (left instanceof Var variable) {
      return (right instanceof Var other && other.serial > variable.serial)
          ? bind(other, variable)
          : bind(variable, right);
    }
    if (right instanceof Var variable) {
      return bind(variable, left);
    }
    if (left instanceof Struct first) {
      return right instanceof Struct second && unifyStructs(first, second, depth, queue);
    }
    return left.equals(right);
  }

  private boolean unifyStructs(
      Struct first, Struct second, int depth, @Nullable ArrayDeque<HeapTerm> queue) {
    if (depth == RECURSION_LIMIT) {
      return unifyDeep(first, second, queue);
    }
    while (true) {
      visit();
      HeapTerm left;
      HeapTerm right;
      if (first instanceof Cons cell) {
        if (!(second instanceof Cons other)
            || !unify(cell.head.deref(), other.head.deref(), depth + 1, queue)) {
          return false;
        }
        left = cell.tail.deref();
        right = other.tail.deref();
      } else {
        HeapTerm[] args = ((Compound) first).args;
        if (!(second instanceof Compound other)
            || args.length != other.args.length
            || !other.name.equals(first.name())) {
          return false;
        }
        int last = args.length - 1;
        if (last < 0) {
          return true;
        }
        for (int i = 0; i < last; i++) {
          visit();
          if (!unify(args[i].deref(), other.args[i].deref(), depth + 1, queue)) {
            return false;
          }
        }
        left = args[last].deref();
        right = other.args[last].deref();
      }
      if (left == right || !(left instanceof Struct next && right instanceof Struct otherNext)) {
        return unify(left, right, depth, queue);
      }
      first = next;
      second = otherNext;
    }
  }

  private boolean unifyDeep(Struct first, Struct second, @Nullable ArrayDeque<HeapTerm> queue) {
    if (queue != null) {
      meter.reserve(32);
      queue.push(second);
      queue.push(first);
      return true;
    }
    ArrayDeque<HeapTerm> pending = new ArrayDeque<>();
    boolean unified = unifyStructs(first, second, 0, pending);
    while (unified && !pending.isEmpty()) {
      unified = unify(pending.pop(), pending.pop(), 0, pending);
    }
    return unified;
  }
}
