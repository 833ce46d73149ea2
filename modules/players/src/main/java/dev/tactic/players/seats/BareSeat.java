package dev.tactic.players.seats;

import dev.tactic.prolog.Host;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Snapshot;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A seat as a proof sees it: asked millions of times, for cells without reasons. It keeps its state
 * from move to move, and serves one thread.
 */
public abstract class BareSeat {
  /** Why not every outcome of a move's luck can be followed, and the call that is to blame. */
  public record Gap(String cause, @Nullable Location at) {
    public static Gap ofTooManyOutcomes(@Nullable Location at) {
      return new Gap("the random calls of one run have more than 1,000 outcomes", at);
    }
  }

  protected int fired = -1;
  protected long work;
  protected @Nullable Gap gap;

  /**
   * The move in an open position, as a mask of legal cells: one cell, or with {@code allChoices}
   * those of every plan that shares the reason.
   *
   * @throws dev.tactic.players.MoveFailure where there is no legal move to give
   */
  public abstract long choose(long mine, long theirs, boolean allChoices);

  /** All that its earlier moves have left for later ones to see. */
  public abstract Snapshot memory();

  /** Returns to a memory of this seat or of a copy. */
  public abstract void recall(Snapshot memory);

  /** A second seat in the same state, for another thread or host. */
  public abstract BareSeat copy(Host host);

  /** How it is asked. Null for a player that is no program. */
  public abstract @Nullable Entry entry();

  /** Which clause of the choosing predicate made the last choice, from 0; or -1. */
  public final int fired() {
    return fired;
  }

  /** The inferences that the last choice took. */
  public final long work() {
    return work;
  }

  /** How many of those it was spared, by calls that it remembered. No result depends on this. */
  public long workSaved() {
    return 0;
  }

  /** Why the last choice rules out a proof, if it does. */
  public final @Nullable Gap gap() {
    return gap;
  }

  /** The state that goes with one cell of the last choice. */
  public Snapshot memoryAfter(int cell) {
    return memory();
  }

  /** Lets {@link #choose} use compiled guards, here and in copies made from now on. */
  public void compile(boolean allChoices) {}

  /**
   * As {@link #choose}, but the engine makes the move too where compiled plans made it.
   *
   * @throws dev.tactic.players.MoveFailure of the kind {@code INTERNAL} if they disagree
   */
  public long chooseAndAudit(long mine, long theirs, boolean allChoices) {
    return choose(mine, theirs, allChoices);
  }

  /** For a program that may be given either piece, a copy that has the other one. */
  public Optional<BareSeat> withPiecesSwapped(Host host) {
    return Optional.empty();
  }

  /** Says that this seat will not be used again, so that a later copy may take over its engine. */
  public void retire() {}

  /** Why a plan runs in the engine although compiling was asked for, if it does. */
  public @Nullable String obstacle(int plan) {
    return null;
  }
}
