package dev.tactic.prolog.machine;

import dev.tactic.prolog.data.Blob;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.database.ClauseEntry;
import dev.tactic.prolog.unification.Bindings;
import org.jspecify.annotations.Nullable;

/** A choice point: a state to return to on failure. It is a term so that a slot can hold it. */
public abstract sealed class ChoicePoint extends Blob {
  /** Itself, at the bottom. */
  public final ChoicePoint previous;

  /** Variables with a lower serial number must be trailed while this is the newest choice. */
  public long boundary;

  public final HeapTerm[] slots;
  public int trailTop;

  private ChoicePoint(
      @Nullable ChoicePoint previous, long boundary, int trailTop, HeapTerm[] slots) {
    this.previous = previous == null ? this : previous;
    this.boundary = boundary;
    this.trailTop = trailTop;
    this.slots = slots;
  }

  public abstract @Nullable Frame continuation();

  /** An action that returns this choice point, but not its slots, to its present state. */
  public final Runnable save() {
    long savedBoundary = boundary;
    int savedTop = trailTop;
    Runnable alternatives = saveAlternatives();
    return () -> {
      boundary = savedBoundary;
      trailTop = savedTop;
      alternatives.run();
    };
  }

  Runnable saveAlternatives() {
    return () -> {};
  }

  /** Lies under a query's own choice points. */
  public static final class Barrier extends ChoicePoint {
    public Barrier(@Nullable ChoicePoint previous, Bindings bindings) {
      super(previous, bindings.nextSerial, bindings.trailTop, Frame.NO_SLOTS);
    }

    @Override
    public @Nullable Frame continuation() {
      return null;
    }
  }

  /** The other branch of a disjunction. */
  public static final class Branch extends ChoicePoint {
    public Instruction goal;
    public final Frame continuation;
    public final ChoicePoint cutBarrier;

    public Branch(
        ChoicePoint previous,
        Bindings bindings,
        Instruction goal,
        HeapTerm[] slots,
        Frame continuation,
        ChoicePoint cutBarrier) {
      super(previous, bindings.nextSerial, bindings.trailTop, slots);
      this.goal = goal;
      this.continuation = continuation;
      this.cutBarrier = cutBarrier;
    }

    @Override
    Runnable saveAlternatives() {
      Instruction saved = goal;
      return () -> goal = saved;
    }

    @Override
    public Frame continuation() {
      return continuation;
    }
  }

  /** The clauses of a call that are still to try: those alive in its generation. */
  public static final class Clauses extends ChoicePoint {
    public final Frame continuation;
    public final ClauseEntry[] entries;
    public final int end;
    public final long generation;
    public final long key;

    public int index;

    public Clauses(
        ChoicePoint previous,
        long boundary,
        int trailTop,
        HeapTerm[] slots,
        Frame continuation,
        ClauseEntry[] entries,
        int end,
        long generation,
        long key) {
      super(previous, boundary, trailTop, slots);
      this.continuation = continuation;
      this.entries = entries;
      this.end = end;
      this.generation = generation;
      this.key = key;
    }

    @Override
    Runnable saveAlternatives() {
      int saved = index;
      return () -> index = saved;
    }

    @Override
    public Frame continuation() {
      return continuation;
    }
  }

  /** The clauses that generated code has still to try, a bit for each. The slots are arguments. */
  public static final class Candidates extends ChoicePoint {
    public final PredicateCode code;
    public final long clauses;
    public final Frame continuation;

    Candidates(
        ChoicePoint previous,
        long boundary,
        int trailTop,
        HeapTerm[] args,
        PredicateCode code,
        long clauses,
        Frame continuation) {
      super(previous, boundary, trailTop, args);
      this.code = code;
      this.clauses = clauses;
      this.continuation = continuation;
    }

    @Override
    public Frame continuation() {
      return continuation;
    }
  }

  /** The further answers of a built-in. */
  public static final class Redo extends ChoicePoint {
    public final BuiltinAnswers answers;
    public final Frame continuation;
    public final Instruction caller;

    Redo(
        Machine machine,
        long boundary,
        int trailTop,
        HeapTerm[] args,
        BuiltinAnswers answers,
        Frame continuation) {
      super(machine.choice, boundary, trailTop, args);
      this.answers = answers;
      this.continuation = continuation;
      this.caller = machine.caller;
    }

    @Override
    Runnable saveAlternatives() {
      return answers.save();
    }

    @Override
    public Frame continuation() {
      return continuation;
    }
  }

  /** Java code that runs on backtracking. It costs no inference, and holds nothing that changes. */
  public abstract static non-sealed class Custom extends ChoicePoint {
    private final @Nullable Frame continuation;

    protected Custom(Machine machine, HeapTerm[] slots, @Nullable Frame continuation) {
      super(machine.choice, machine.bindings.nextSerial, machine.bindings.trailTop, slots);
      this.continuation = continuation;
    }

    /** Called once this choice point is removed. Returns what runs next, or null to fail. */
    public abstract @Nullable Frame retry();

    @Override
    public final @Nullable Frame continuation() {
      return continuation;
    }
  }
}
