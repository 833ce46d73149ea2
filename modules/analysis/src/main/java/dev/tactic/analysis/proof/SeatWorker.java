package dev.tactic.analysis.proof;

import dev.tactic.game.Cells;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.seats.BareSeat;
import dev.tactic.prolog.Snapshot;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** One worker's seats. It finds everything that the player may do in a position and a state. */
final class SeatWorker {
  /** Shared out among the workers, for a program that starts in many ways. */
  private static final int SEATS_KEPT = 128;

  /** Where a move is dear, one position's samples must not use up the seat's whole budget. */
  private static final long MOST_INFERENCES_FOR_SAMPLES = 50_000_000;

  /**
   * In place of a number of samples: each question gets one seeded run, and no outcomes are
   * enumerated.
   */
  static final int ONE_RUN = -1;

  private final SearchSettings settings;
  private final InitialStates starts;
  private final int samples;
  private final ScriptedChance chance;
  private final @Nullable BareSeat[] seats;
  private final int[] seatStarts;

  /** The last run's cells (none if it failed) and alternative. */
  long cells;

  int fired;

  /** The inferences of all runs of the last question. */
  long work;

  /** The most inferences that any one run has used. */
  long dearest;

  /** The inferences of all its runs, and how many of those its seats were spared. */
  private long totalWork;

  private long totalSaved;

  private @Nullable MoveFailure failure;
  private boolean audited;

  /**
   * Sets up a worker.
   *
   * @param samples how many runs to make where the outcomes cannot be enumerated. With 0 that is
   *     one, but a run whose draws have too many outcomes is interrupted.
   */
  SeatWorker(
      SearchSettings settings, InitialStates starts, int samples, BooleanSupplier interrupted) {
    this.settings = settings;
    this.starts = starts;
    this.samples = samples;
    this.chance = new ScriptedChance(interrupted, settings.compile());
    chance.folds = starts.foldsChance();
    chance.endsAtTooMany = samples == 0;
    this.seats = new BareSeat[Math.max(2, SEATS_KEPT / settings.workers().count())];
    this.seatStarts = new int[seats.length];
  }

  void ration(int sharers) {
    chance.ration(sharers);
  }

  /**
   * Whether most of its work has come from memory. Another worker would then only hold it up, by
   * computing again what this one knows.
   */
  boolean livesOnMemory() {
    return totalSaved > totalWork / 4 * 3;
  }

  /**
   * Returns null where {@link #cells} says it all: no chance, failure, caveat or change of state.
   */
  @Nullable Outcomes ask(long mine, long theirs, SeatState state) {
    return ask(mine, theirs, state, false);
  }

  /** As above. Where {@code audited}, the engine repeats what compiled plans decide. */
  @Nullable Outcomes ask(long mine, long theirs, SeatState state, boolean audited) {
    this.audited = audited;
    BareSeat seat = seat(state.start());
    work = 0;
    ScriptedChance.Run run =
        samples == ONE_RUN ? ScriptedChance.Run.sample(0) : ScriptedChance.Run.FIRST;
    run(seat, mine, theirs, state, run);
    if (failure == null
        && !chance.consulted()
        && chance.caveats().isEmpty()
        && keepsState(seat, state.memory())) {
      return null;
    }
    Outcomes outcomes = new Outcomes();
    outcomes.byChance = chance.consulted();
    outcomes.firstCall = chance.firstCall();
    for (int sampled = 0; ; ) {
      note(outcomes, seat, state, run);
      if (outcomes.obstacle == null) {
        outcomes.obstacle = chance.obstacle();
      }
      if (outcomes.obstacle == null) {
        run = chance.following();
      } else {
        boolean more = ++sampled < samples && work < MOST_INFERENCES_FOR_SAMPLES;
        run = more ? ScriptedChance.Run.sample(sampled) : null;
      }
      if (run == null || outcomes.limit != null) {
        return outcomes;
      }
      if (settings.budget().isExceededBy(work, outcomes.bytes)) {
        // The walk ends on seeing this much used, so nothing rests on the runs that are missing.
        return outcomes;
      }
      run(seat, mine, theirs, state, run);
    }
  }

  private void run(BareSeat seat, long mine, long theirs, SeatState state, ScriptedChance.Run run) {
    begin(seat, mine, theirs, state, run);
    try {
      cells =
          audited
              ? seat.chooseAndAudit(mine, theirs, settings.allChoices())
              : seat.choose(mine, theirs, settings.allChoices());
      fired = seat.fired();
      failure = null;
    } catch (MoveFailure thrown) {
      cells = 0;
      fired = thrown.kind() == MoveFailure.Kind.ILLEGAL_MOVE ? seat.fired() : -1;
      failure = thrown;
    }
    if (chance.hasEnded()) {
      cells = 0;
      failure = new MoveFailure(MoveFailure.Kind.INTERRUPTED, "interrupted", null);
    }
    work += seat.work();
    totalWork += seat.work();
    totalSaved += seat.workSaved();
    dearest = Math.max(dearest, seat.work());
    BareSeat.Gap gap = seat.gap();
    if (gap != null) {
      chance.giveUp(gap);
    }
    if (failure == null
        && (cells == 0 || (cells & ~settings.board().rules().moves(mine, theirs)) != 0)) {
      throw new IllegalStateException("A seat let an illegal move through");
    }
  }

  @SuppressWarnings("ReferenceEquality") // An equal state is restored at no risk and little cost.
  private void begin(
      BareSeat seat, long mine, long theirs, SeatState state, ScriptedChance.Run run) {
    if (seat.memory() != state.memory()) {
      seat.recall(state.memory());
    }
    chance.begin(run, mine * 0x9E3779B97F4A7C15L + theirs);
  }

  @SuppressWarnings("ReferenceEquality") // Only a short cut.
  private boolean keepsState(BareSeat seat, Snapshot before) {
    for (long rest = cells; rest != 0; rest &= rest - 1) {
      Snapshot after = seat.memoryAfter(Cells.lowest(rest));
      if (after != before && !after.equals(before)) {
        return false;
      }
    }
    return true;
  }

  private void note(Outcomes outcomes, BareSeat seat, SeatState state, ScriptedChance.Run run) {
    outcomes.runs++;
    outcomes.caveats.addAll(chance.caveats());
    Outcomes.Way way = new Outcomes.Way(run, 1, chance.likelihood());
    if (fired >= 0) {
      outcomes.fired.set(fired);
    }
    if (failure != null && failure.kind().isFault()) {
      outcomes.add(failure, way);
    } else if (failure != null) {
      outcomes.limit = failure;
    }
    for (long rest = cells; rest != 0; rest &= rest - 1) {
      int cell = Cells.lowest(rest);
      Snapshot after = seat.memoryAfter(cell);
      SeatState next = after.equals(state.memory()) ? state : new SeatState(state.start(), after);
      boolean isNew = outcomes.add(new Outcomes.Move(cell, next), way);
      if (isNew && settings.budget().countsState() && !next.equals(state)) {
        outcomes.bytes += after.bytesBeyond(state.memory());
      }
    }
  }

  /** The seat as it was before a turn, with its chance set to go as in this run. */
  BareSeat seatBefore(Turn turn, ScriptedChance.Run run) {
    BareSeat seat = seat(turn.state().start());
    begin(seat, turn.mine(), turn.theirs(), turn.state(), run);
    return seat;
  }

  /** Lets go of the seats. */
  void retire() {
    for (int place = 0; place < seats.length; place++) {
      BareSeat seat = seats[place];
      seats[place] = null;
      if (seat != null) {
        seat.retire();
      }
    }
  }

  private BareSeat seat(int start) {
    int place = start % seats.length;
    BareSeat seat = seats[place];
    if (seat == null || seatStarts[place] != start) {
      seat = starts.copy(start, chance);
      seats[place] = seat;
      seatStarts[place] = start;
    }
    return seat;
  }
}
