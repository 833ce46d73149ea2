package dev.tactic.prolog.unification;

import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Compound;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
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

  /** How many arguments a walk over terms passes for one inference. A power of two. */
  public static final int VISITS_PER_INFERENCE = 16;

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

  /**
   * Goes up whenever a run does or learns something that its arguments and the clauses do not
   * decide. A call during which it stays the same is pure. It never goes down.
   */
  public long effects;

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
    effects++;
    return nextLastingSerial--;
  }

  /** Charges for a step of a walk over a term. */
  public void visit() {
    if (++visits >= VISITS_PER_INFERENCE) {
      visits = 0;
      meter.charge(1);
    }
  }

  private void visit(int steps) {
    visits += steps;
    if (visits >= VISITS_PER_INFERENCE) {
      int inferences = visits / VISITS_PER_INFERENCE;
      visits %= VISITS_PER_INFERENCE;
      meter.charge(inferences);
    }
  }

  /** Charges for a compound that a walk meets on both sides what a copy would cost, if small. */
  void visitShared(Struct struct) {
    int size = struct.isFrozen() ? struct.frozenSize() : size(struct, 0);
    if (size <= Struct.SMALL) {
      visit(size);
    }
  }

  /** Adds the arguments of the term and its parts to a count, and stops soon after it is large. */
  public static int size(HeapTerm term, int count) {
    while (count <= Struct.SMALL && term.deref() instanceof Struct struct && struct.arity() > 0) {
      int last = struct.arity() - 1;
      count += last + 1;
      for (int i = 0; i < last && count <= Struct.SMALL; i++) {
        count = size(struct.arg(i), count);
      }
      term = struct.arg(last);
    }
    return count;
  }

  /** The work of the query so far, in steps of a walk. Unlike inferences, these add up exactly. */
  public long work() {
    return meter.used() * VISITS_PER_INFERENCE + visits;
  }

  /** Whether this much more {@link #work} stays clear of the inference limit. */
  public boolean canAfford(long work) {
    return meter.canAfford((work + visits) / VISITS_PER_INFERENCE);
  }

  /** Counts {@link #work} without doing it. A negative amount takes it back. */
  public void skip(long work) {
    long total = work + visits;
    visits = (int) (total & (VISITS_PER_INFERENCE - 1));
    meter.skip((total - visits) / VISITS_PER_INFERENCE);
  }

  /** Binds an unbound variable. False where that breaks a {@code dif/2}. */
  public boolean bind(Var variable, HeapTerm value) {
    variable.binding = value;
    return variable.serial >= boundary || trailBinding(variable);
  }

  private boolean trailBinding(Var variable) {
    trail(variable);
    return !(variable instanceof DifVariable constrained) || probing || constrained.recheck(this);
  }

  public void trail(Var entry) {
    if (trailTop == trail.length) {
      growTrail();
    }
    trail[trailTop++] = entry;
  }

  private void growTrail() {
    meter.reserve(8L * trailTop);
    trail = Arrays.copyOf(trail, 2 * trailTop);
  }

  public void undoTo(int top) {
    if (trailTop != top) {
      unwind(top);
    }
  }

  /** Drops the entries since then that a choice point with this boundary need not undo. */
  public void tidySince(int top, long choiceBoundary) {
    int kept = top;
    for (int at = top; at < trailTop; at++) {
      if (trail[at].serial < choiceBoundary) {
        trail[kept++] = trail[at];
      }
    }
    Arrays.fill(trail, kept, trailTop, null);
    trailTop = kept;
  }

  /** Unbinds the variables that were trailed since then, until the returned action is run. */
  public Runnable hideSince(int top) {
    Var[] entries = Arrays.copyOfRange(trail, top, trailTop);
    @Nullable HeapTerm[] values = new HeapTerm[entries.length];
    for (int i = 0; i < entries.length; i++) {
      values[i] = entries[i].binding;
      entries[i].binding = null;
    }
    return () -> {
      for (int i = entries.length - 1; i >= 0; i--) {
        entries[i].binding = values[i];
      }
    };
  }

  @SuppressWarnings("NullAway") // Entries above the top are cleared for the garbage collector.
  private void unwind(int top) {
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
    return unify(left, right, 0, null);
  }

  /** Like {@code equals}, without a virtual call for atoms and integers. */
  static boolean isSameAtomic(HeapTerm left, HeapTerm right) {
    if (left instanceof Atom atom) {
      return right instanceof Atom other && atom.isSame(other);
    }
    return left instanceof Int number
        ? right instanceof Int other && number.value == other.value
        : left.equals(right);
  }

  /** Unifies a term with an atom. */
  public boolean unifyAtom(HeapTerm term, Atom atom) {
    term = term.deref();
    return term instanceof Atom other
        ? other.isSame(atom)
        : term instanceof Var variable && bind(variable, atom);
  }

  /** Unifies a term with an integer. */
  public boolean unifyInt(HeapTerm term, long value) {
    term = term.deref();
    return term instanceof Int other
        ? other.value == value
        : term instanceof Var variable && bind(variable, Int.of(value));
  }

  /** Whether the terms unify, leaving no binding behind. */
  public boolean canUnify(HeapTerm left, HeapTerm right) {
    if (left instanceof Atom first && right instanceof Atom second) {
      return first.isSame(second);
    }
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
    if (right instanceof Var variable) {
      return left instanceof Var other ? link(other, variable) : bind(variable, left);
    } else if (left instanceof Var variable) {
      return bind(variable, right);
    } else if (left instanceof Struct first) {
      return right instanceof Struct second && unifyStructs(first, second, depth, queue);
    }
    return isSameAtomic(left, right);
  }

  /** Binds the younger variable to the older. */
  private boolean link(Var left, Var right) {
    return left == right || (right.serial > left.serial ? bind(right, left) : bind(left, right));
  }

  private boolean unifyStructs(
      Struct first, Struct second, int depth, @Nullable ArrayDeque<HeapTerm> queue) {
    if (first == second) {
      visitShared(first);
      return true;
    } else if (depth == RECURSION_LIMIT) {
      return unifyDeep(first, second, queue);
    }
    while (true) {
      HeapTerm left;
      HeapTerm right;
      if (first instanceof Cons cell) {
        visit(2);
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
        visit(args.length);
        int last = args.length - 1;
        if (last < 0) {
          return true;
        }
        for (int i = 0; i < last; i++) {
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
