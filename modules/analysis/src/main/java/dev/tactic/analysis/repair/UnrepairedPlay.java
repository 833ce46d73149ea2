package dev.tactic.analysis.repair;

import dev.tactic.analysis.Monitor;
import dev.tactic.analysis.Repair.Correction;
import dev.tactic.analysis.proof.EveryDraw;
import dev.tactic.game.Cells;
import dev.tactic.game.Mark;
import dev.tactic.players.Decision;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.explain.ExplainedSeat;
import dev.tactic.players.seats.BareSeat;
import dev.tactic.players.seats.Call;
import dev.tactic.prolog.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongBinaryOperator;
import org.jspecify.annotations.Nullable;

/** What a strategy plays without exceptions, always from the state in which it starts a game. */
final class UnrepairedPlay implements LongBinaryOperator {
  /**
   * One thing that it may do.
   *
   * @param alternative the number of the plan or clause that does it; 0 where that is not known
   * @param cell 0 for no legal move
   */
  record Choice(int alternative, int cell) {}

  /** Stands after every alternative: they all failed. */
  static final int NO_ALTERNATIVE = Integer.MAX_VALUE;

  static final String INTERRUPTED = "the repair was interrupted";

  private static final int MOVES_BETWEEN_REPORTS = 1 << 12;

  private final Mark mark;
  private final Monitor monitor;
  private final EveryDraw draws;
  private final BareSeat seat;
  private final Snapshot fresh;

  /** A program that may be given either piece must be sound with both. */
  private final @Nullable BareSeat swapped;

  private long asked;

  UnrepairedPlay(Call call, Monitor monitor) {
    mark = call.seat();
    this.monitor = monitor;
    draws = new EveryDraw(monitor::cancelled);
    seat = call.sit(draws.host());
    seat.compile(false);
    fresh = seat.memory();
    swapped = seat.withPiecesSwapped(draws.host()).orElse(null);
  }

  /** The mask of the cells that it may play, or 0 where it may give no legal move. */
  @Override
  public long applyAsLong(long mine, long theirs) {
    long cells = 0;
    for (Choice choice : choices(mine, theirs)) {
      if (choice.cell() == 0) {
        return 0;
      }
      cells |= Cells.bit(choice.cell());
    }
    return cells;
  }

  /** All that it may do, with either piece and any draw. */
  List<Choice> choices(long mine, long theirs) {
    if (++asked % MOVES_BETWEEN_REPORTS == 0) {
      monitor.progress(mark, Long.bitCount(mine | theirs) + 1, asked);
      if (monitor.cancelled()) {
        throw new RepairLimit(INTERRUPTED);
      }
    }
    List<Choice> choices = new ArrayList<>(2);
    for (BareSeat each : swapped == null ? List.of(seat) : List.of(seat, swapped)) {
      draws.cells(
          () -> {
            Choice choice = choose(each, mine, theirs);
            if (!choices.contains(choice)) {
              choices.add(choice);
            }
            return 0;
          });
    }
    return choices;
  }

  private Choice choose(BareSeat each, long mine, long theirs) {
    try {
      each.recall(fresh);
      int cell = Cells.lowest(each.choose(mine, theirs, false));
      return new Choice(Math.max(0, each.fired()), cell);
    } catch (MoveFailure failure) {
      return switch (failure.kind()) {
        case NO_MOVE -> new Choice(NO_ALTERNATIVE, 0);
        case ILLEGAL_MOVE -> new Choice(Math.max(0, each.fired()), 0);
        case ERROR -> new Choice(0, 0);
        default -> throw new RepairLimit(failure.getMessage());
      };
    }
  }

  Correction overruledBy(ExceptionList.Entry entry) {
    try {
      seat.recall(fresh);
      Decision usual = ExplainedSeat.of(seat).decide(entry.position());
      return new Correction(entry.position(), entry.cell(), usual.why(), usual.source());
    } catch (MoveFailure failure) {
      return new Correction(entry.position(), entry.cell(), "no legal move", failure.location());
    }
  }
}
