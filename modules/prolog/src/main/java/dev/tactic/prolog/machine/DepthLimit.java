package dev.tactic.prolog.machine;

import dev.tactic.prolog.data.Blob;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.database.ClauseCursor;
import dev.tactic.prolog.database.Database;
import dev.tactic.prolog.unification.TrailedReference;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The depth of calls inside {@code call_with_depth_limit/3}. Frames do not show it, as a last call
 * makes none, so a program that mentions that predicate is compiled with steps that count.
 */
public final class DepthLimit {
  /** What SWI-Prolog's library may add to the depth, beside a level for each item of a list. */
  private static final int LIBRARY_LEVELS = 6;

  /** What one limited call has reached so far. */
  public static final class Probe extends Blob {
    public final long limit;
    public long deepest = 1;

    /** A bound on the depth that SWI-Prolog would count, with the insides of its library. */
    public long deepestThere;

    Probe(long limit) {
      this.limit = limit;
    }
  }

  private record Level(Probe probe, long depth, long depthThere, @Nullable Level outer) {}

  public boolean expected;
  private final TrailedReference<Level> level = new TrailedReference<>();

  public void expect(Database database) {
    if (!expected) {
      expected = true;
      database.codeVersion++;
      database.relink();
    }
  }

  public boolean isOn() {
    return level.get() != null;
  }

  /** Starts to count from 0. */
  public Probe open(long limit, Machine machine) {
    Level outer = level.get();
    if (outer != null) {
      machine.caveat("one depth limit is set inside another");
    }
    Probe probe = new Probe(limit);
    level.set(new Level(probe, 0, 0, outer), machine.bindings);
    return probe;
  }

  /** Leaves the present level. */
  public void close(Machine machine) {
    level.set(Objects.requireNonNull(level.get()).outer, machine.bindings);
  }

  /** The step that opens a clause of the program. */
  public InlineStep enteringClause() {
    return new InlineStep() {
      @Override
      public boolean run(HeapTerm[] slots, Machine machine) {
        return !isOn() || enter(1, machine);
      }
    };
  }

  /** The step that goes before a call into the library. */
  public InlineStep enteringLibrary(TermPattern goal) {
    return new InlineStep() {
      @Override
      public List<TermPattern> patterns() {
        return List.of(goal);
      }

      @Override
      public boolean run(HeapTerm[] slots, Machine machine) {
        HeapTerm call = goal.build(slots, machine.bindings);
        return !isOn() || enter(LIBRARY_LEVELS + longestList(call, machine), machine);
      }
    };
  }

  public InlineStep leaving() {
    return new InlineStep() {
      @Override
      public boolean run(HeapTerm[] slots, Machine machine) {
        if (isOn()) {
          close(machine);
        }
        return true;
      }
    };
  }

  private boolean enter(long levelsThere, Machine machine) {
    Level outer = Objects.requireNonNull(level.get());
    Probe probe = outer.probe;
    Level inner = new Level(probe, outer.depth + 1, outer.depthThere + levelsThere, outer);
    probe.deepest = Math.max(probe.deepest, inner.depth);
    probe.deepestThere = Math.max(probe.deepestThere, inner.depthThere);
    level.set(inner, machine.bindings);
    return inner.depth <= probe.limit;
  }

  private static long longestList(HeapTerm call, Machine machine) {
    long longest = 0;
    for (HeapTerm argument : ClauseCursor.arguments(call)) {
      long length = 0;
      for (HeapTerm rest = argument.deref(); rest instanceof Cons cell; rest = cell.tail.deref()) {
        machine.bindings.visit();
        length++;
      }
      longest = Math.max(longest, length);
    }
    return longest;
  }
}
