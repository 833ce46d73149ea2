package dev.tactic.prolog.solver;

import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.database.ClauseCursor;
import dev.tactic.prolog.database.ClauseList;
import dev.tactic.prolog.database.Module;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.errors.CallSite;
import dev.tactic.prolog.errors.PrologError;
import dev.tactic.prolog.machine.ChoicePoint;
import dev.tactic.prolog.machine.Frame;
import dev.tactic.prolog.machine.Instruction;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.machine.QualifiedTerm;
import dev.tactic.prolog.machine.Speculation;
import dev.tactic.prolog.memo.CallMemo;
import dev.tactic.prolog.unification.Bindings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** The search for one goal's solutions. It runs the interpreter a slice at a time. */
public final class GoalSearch {
  private static final int NESTING_LIMIT = 64;
  private static final int SHORT_TRAIL = 1 << 12;
  private static final Instruction SUCCESS = new Instruction(Instruction.SUCCEED);

  private final Machine machine;
  private final CallMemo memo;
  private final ChoicePoint barrier;
  private final Instruction outerCaller;
  private final Frame end;
  private Frame next;
  private int tidyAbove = SHORT_TRAIL;

  public GoalSearch(Machine machine, Module context, HeapTerm goal) {
    if (machine.openSearches == NESTING_LIMIT) {
      throw new Stopped(
          Stopped.Reason.MEMORY, "files or goals are nested more than " + NESTING_LIMIT + " deep");
    }
    this.machine = machine;
    memo = CallMemo.of(machine);
    if (machine.openSearches++ == 0) {
      memo.begin();
    }
    outerCaller = machine.caller;
    barrier = new ChoicePoint.Barrier(machine.choice, machine.bindings);
    machine.push(barrier);
    end = new Frame(SUCCESS, Frame.NO_SLOTS, null, barrier);
    next = MetaCall.later(machine, context, goal, end);
  }

  /**
   * Runs a goal, and keeps the bindings of its first solution. From inside a built-in this nests in
   * Java, so it has a small depth limit: prefer a {@link RewritingBuiltin}.
   */
  public static boolean once(Machine machine, Module context, HeapTerm goal) {
    GoalSearch search = new GoalSearch(machine, context, goal);
    boolean solved = false;
    try {
      solved = search.next();
      return solved;
    } finally {
      search.close(solved);
    }
  }

  /** A search that tries only the predicate's clauses from one index up to another. */
  public static GoalSearch ofClauses(Machine machine, QualifiedTerm goal, int from, int to) {
    GoalSearch search = new GoalSearch(machine, goal.module(), goal.term());
    Predicate predicate = goal.resolve(machine.database);
    ClauseList clauses = predicate.clauses;
    int end = Math.min(clauses.start + to, clauses.end);
    ChoicePoint.Clauses choice =
        new ChoicePoint.Clauses(
            search.barrier,
            machine.bindings.nextSerial,
            machine.bindings.trailTop,
            Arrays.copyOf(ClauseCursor.arguments(goal.term()), predicate.slotCount),
            search.end,
            clauses.entries,
            end,
            machine.database.generation,
            0);
    choice.index = clauses.start + from;
    machine.push(choice);
    search.next = new Frame(Instruction.FAILING, Frame.NO_SLOTS, search.end, search.barrier);
    return search;
  }

  /**
   * Finds the next solution, and leaves it bound. False where there is none, and also where the
   * search {@linkplain #isPaused pauses}.
   *
   * @throws PrologError with a whole ball that nothing caught
   */
  public boolean next() {
    if (isPaused()) {
      next = new Frame(next.goal.next, next.slots, next.parent, next.cutBarrier);
    }
    try {
      while (next.goal != SUCCESS && next.goal.operation != Instruction.EXHAUSTED) {
        if (machine.meter.fuel <= 0) {
          betweenSlices();
        }
        Frame start = next;
        next = end;
        next = runSlice(start);
        if (isPaused()) {
          return false;
        }
      }
    } catch (Stopped stopped) {
      throw blame(stopped);
    } catch (OutOfMemoryError error) {
      // The heap is smaller than the limit assumes. The stacks are garbage by now.
      machine.push(barrier);
      throw blame(new Stopped(Stopped.Reason.MEMORY, "Java's heap ran out of memory"));
    }
    if (next.goal == CatchThrow.UNCAUGHT) {
      PrologError error = Objects.requireNonNull(machine.uncaught);
      machine.uncaught = null;
      throw error;
    }
    boolean solved = next.goal == SUCCESS;
    next = new Frame(Instruction.FAILING, Frame.NO_SLOTS, end, barrier);
    return solved;
  }

  private Frame runSlice(Frame start) {
    try {
      Frame rest = Interpreter.run(machine, memo, start);
      if (rest.goal != CatchThrow.UNCAUGHT || !machine.speculates) {
        return rest;
      }
      machine.uncaught = null;
    } catch (Speculation.Abandoned abandoned) {
      // The call must really run, as it must where it throws.
    }
    return memo.abandonTrial();
  }

  /** Whether the search waits for input. The next call of {@link #next} tries to read again. */
  public boolean isPaused() {
    return next.goal.operation == Instruction.PAUSE;
  }

  /** What runs next, with the frames that wait for it as its parents. */
  public Frame continuation() {
    return next;
  }

  /** The present state of the stacks and bindings. This must be the only open search. */
  public SavedStacks save() {
    Frame savedNext = next;
    int savedTidyAbove = tidyAbove;
    return new SavedStacks(
        machine,
        next,
        () -> {
          memo.begin();
          next = savedNext;
          tidyAbove = savedTidyAbove;
        });
  }

  public boolean mayHaveMore() {
    return machine.choice != barrier;
  }

  public void close(boolean keepsBindings) {
    if (!keepsBindings) {
      machine.bindings.undoTo(barrier.trailTop);
    }
    memo.end();
    next = end;
    machine.push(barrier.previous);
    machine.caller = outerCaller;
    machine.openSearches--;
  }

  private void betweenSlices() {
    next = PackedFrames.pack(next, machine.choice);
    if (machine.bindings.trailTop > tidyAbove) {
      tidyTrail();
    }
    try {
      if (machine.meter.memoryCountIsDue()) {
        machine.meter.recordMemoryCount(MemoryCounter.take(machine, next));
      }
      machine.meter.refuel();
    } catch (Stopped stopped) {
      machine.visit(next.goal.site);
      throw stopped;
    }
    memo.review();
    Long deadline = machine.deadline.get();
    if (deadline != null && machine.meter.used() > deadline) {
      next =
          CatchThrow.unwind(
              machine, PrologError.of(Atom.of("inference_limit_exceeded")), next.goal, next.parent);
    }
  }

  /** Drops the entries that only choice points which have since been cut would have undone. */
  private void tidyTrail() {
    List<ChoicePoint> choices = new ArrayList<>();
    for (ChoicePoint choice = machine.choice; choice != barrier; choice = choice.previous) {
      choices.add(choice);
    }
    choices.add(barrier);
    Bindings bindings = machine.bindings;
    Var[] trail = bindings.trail;
    int read = barrier.trailTop;
    int kept = read;
    for (int i = choices.size() - 1; i >= 0; i--) {
      ChoicePoint choice = choices.get(i);
      int segmentEnd = i == 0 ? bindings.trailTop : choices.get(i - 1).trailTop;
      choice.trailTop = kept;
      for (; read < segmentEnd; read++) {
        if (trail[read].serial < choice.boundary) {
          trail[kept++] = trail[read];
        }
      }
    }
    Arrays.fill(trail, kept, bindings.trailTop, null);
    bindings.trailTop = kept;
    tidyAbove = 2 * kept + choices.size() + SHORT_TRAIL;
  }

  private Stopped blame(Stopped stopped) {
    CallSite site = machine.site;
    if (site == null || stopped.location() != null) {
      return stopped;
    }
    boolean limit =
        stopped.reason() == Stopped.Reason.INFERENCES || stopped.reason() == Stopped.Reason.MEMORY;
    String message =
        stopped.getMessage() + (limit && site.predicate() != null ? " in " + site.predicate() : "");
    return new Stopped(stopped.reason(), message, site.location(), stopped.exitStatus());
  }
}
