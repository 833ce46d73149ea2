package dev.tactic.prolog.runtime;

import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Proof;
import dev.tactic.prolog.Query;
import dev.tactic.prolog.Snapshot;
import dev.tactic.prolog.Solution;
import dev.tactic.prolog.Term;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.machine.TypedLines;
import dev.tactic.prolog.memo.CallMemo;
import dev.tactic.prolog.memo.Loan;
import dev.tactic.prolog.solver.SavedStacks;
import dev.tactic.prolog.unification.TrailedReference;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A query that pauses when the program reads standard input and no line is there. {@link #next}
 * then gives nothing and {@link #isWaiting} is true: {@link #type} a line, and call it again. From
 * a {@link Checkpoint} it can go on many times, with other lines or other luck.
 */
public final class PausingQuery implements Query {
  /** All the state of a query at one moment, but for supplied facts. */
  public static final class Checkpoint {
    private final PausingQuery owner;
    private final SavedStacks stacks;
    private final Runnable counts;
    private final Runnable input;
    private final Snapshot snapshot;

    private Checkpoint(PausingQuery owner) {
      this.owner = owner;
      Machine machine = owner.machine;
      stacks = owner.query.search.save();
      counts = machine.meter.save();
      input = owner.lines.save();
      // A snapshot copies the global variables, which must not count against the program.
      Runnable globals = machine.store.save();
      try {
        machine.meter.extend();
        snapshot = owner.engine.snapshot();
      } finally {
        globals.run();
        counts.run();
      }
    }

    /** The clauses and global variables at that moment. */
    public Snapshot snapshot() {
      return snapshot;
    }

    /** Roughly the memory that it keeps alive, without its snapshot. */
    public long bytes() {
      return stacks.bytes();
    }
  }

  /**
   * A game goes a few goals deeper in each turn. A search below these levels runs at full speed.
   */
  private static final int LEVELS_AFTER_A_PAUSE = 20;

  private final RunningEngine engine;
  private final Machine machine;
  private final OpenQuery query;
  private final boolean recordsProofs;
  private final long codeVersionAtStart;
  private final TypedLines lines = new TypedLines();

  private PausingQuery(Engine engine, Query query) {
    this.engine = (RunningEngine) engine;
    this.query = (OpenQuery) query;
    machine = this.engine.machine;
    recordsProofs = machine.recorder.isOn();
    codeVersionAtStart = machine.database.codeVersion;
    machine.typedLines = lines;
  }

  /** Like {@link Engine#query(Term)}. */
  public static PausingQuery open(Engine engine, Term goal) {
    return new PausingQuery(engine, engine.query(goal));
  }

  /** Like {@link Engine#query(String)}. */
  public static PausingQuery open(Engine engine, String goal) {
    return new PausingQuery(engine, engine.query(goal));
  }

  /** Like {@link Engine#prove}. */
  public static PausingQuery prove(Engine engine, Term goal) {
    return new PausingQuery(engine, engine.prove(goal));
  }

  /** Like {@link Engine#prove}, for a goal as text. */
  public static PausingQuery prove(Engine engine, String goal) {
    return new PausingQuery(engine, ((RunningEngine) engine).start(goal, true));
  }

  /**
   * The proof as it stands, in a query from {@link #prove}. The last child of an open goal is the
   * next open one. The host may ask for it while the query runs.
   */
  public List<Proof> proofSoFar() {
    return OpenQuery.proofs(machine.recorder.proofsSoFar(), new Exporter(variable -> "_"));
  }

  /**
   * Records the proofs of the calls from here on, until a checkpoint is restored. Take none before
   * then.
   *
   * @return tells whether the query has since backtracked to before this point
   */
  public BooleanSupplier proveFromHere() {
    machine.recordProofs(true);
    TrailedReference<Boolean> reached = new TrailedReference<>();
    reached.set(true, machine.bindings);
    return () -> reached.get() == null;
  }

  /**
   * Takes remembered calls from another query, in a copy of the same program, until the returned
   * action is run. The lender must stand still until then. Nothing is lent once either has changed
   * its static clauses.
   *
   * @param differing the predicates that are not the same in both, and all that call them
   */
  public Runnable borrowFrom(PausingQuery lender, Set<Indicator> differing) {
    CallMemo memo = CallMemo.of(machine);
    memo.borrow(
        new Loan(
            CallMemo.of(lender.machine),
            predicate ->
                hasItsFirstCode() && lender.hasItsFirstCode() && !differing.contains(predicate)));
    return () -> memo.borrow(null);
  }

  private boolean hasItsFirstCode() {
    return codeVersionAtStart == machine.database.codeVersion;
  }

  @Override
  public Optional<Solution> next() {
    machine.recorder.limitDepthFromHere(LEVELS_AFTER_A_PAUSE);
    return query.next();
  }

  /** Whether the program waits for a line. */
  public boolean isWaiting() {
    return query.search.isPaused();
  }

  /** The built-in that waits, such as {@code read/1}. */
  public Indicator reader() {
    if (!isWaiting()) {
      throw new IllegalStateException("The query does not wait for input");
    }
    return query.search.continuation().goal.next.predicate.indicator();
  }

  /** The program's own call that led to the read. */
  public @Nullable Location location() {
    return machine.location();
  }

  /** Adds a line to standard input. It has no line end. */
  public void type(String line) {
    lines.add(line);
  }

  /** Ends standard input after the lines that were typed. */
  public void endInput() {
    lines.end();
  }

  /** Counts the limits anew from here, as for a new query. */
  public void restartCount() {
    machine.allow(machine.host.limits());
  }

  /** The present state. It costs in proportion to the terms and frames that the query holds. */
  public Checkpoint checkpoint() {
    if (query.isClosed()) {
      throw new IllegalStateException("The query has ended");
    }
    return new Checkpoint(this);
  }

  /**
   * Returns to a checkpoint of this query, and makes it the engine's open query again. It may have
   * ended since, and other queries may have run.
   */
  public void restore(Checkpoint checkpoint) {
    if (checkpoint.owner != this) {
      throw new IllegalArgumentException("The checkpoint is of another query");
    }
    engine.reopen(query, checkpoint.snapshot, recordsProofs);
    checkpoint.stacks.restore();
    checkpoint.counts.run();
    checkpoint.input.run();
    machine.typedLines = lines;
  }

  @Override
  public boolean mayHaveMore() {
    return query.mayHaveMore();
  }

  @Override
  public String answerText() {
    return query.answerText();
  }

  @Override
  public void close() {
    query.close();
  }
}
