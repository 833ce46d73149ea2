package dev.tactic.analysis.repair;

import dev.tactic.analysis.Monitor;
import dev.tactic.analysis.Repair.Correction;
import dev.tactic.analysis.search.EveryDraw;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.Decision;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.Player;
import dev.tactic.players.plans.QuickSeat;
import dev.tactic.prolog.Snapshot;
import java.util.function.LongBinaryOperator;

/** What a strategy plays without exceptions, always from the state in which it starts a game. */
final class UnrepairedPlay implements LongBinaryOperator {
  static final String INTERRUPTED = "the repair was interrupted";

  private static final int MOVES_BETWEEN_REPORTS = 1 << 12;

  private final Mark mark;
  private final Monitor monitor;
  private final EveryDraw draws;
  private final QuickSeat seat;
  private final Snapshot fresh;
  private long asked;

  UnrepairedPlay(Player player, Board board, Mark mark, Monitor monitor) {
    this.mark = mark;
    this.monitor = monitor;
    draws = new EveryDraw(monitor::cancelled);
    seat = (QuickSeat) player.seat(board, mark, draws.host());
    seat.compile(false);
    fresh = seat.memory();
  }

  /** The mask of the cells that it may play, or 0 where it may give no legal move. */
  @Override
  public long applyAsLong(long mine, long theirs) {
    if (++asked % MOVES_BETWEEN_REPORTS == 0) {
      monitor.progress(mark, Long.bitCount(mine | theirs) + 1, asked);
      if (monitor.cancelled()) {
        throw new RepairLimit(INTERRUPTED);
      }
    }
    try {
      return draws.cells(
          () -> {
            seat.recall(fresh);
            return seat.choose(mine, theirs, false);
          });
    } catch (MoveFailure failure) {
      if (failure.kind().isFault()) {
        return 0;
      }
      throw new RepairLimit(failure.getMessage());
    }
  }

  Correction overruledBy(ExceptionList.Entry entry) {
    try {
      seat.recall(fresh);
      Decision usual = seat.decide(entry.position());
      return new Correction(entry.position(), entry.cell(), usual.why(), usual.source());
    } catch (MoveFailure failure) {
      return new Correction(entry.position(), entry.cell(), "no legal move", failure.location());
    }
  }
}
