package dev.tactic.players.seats;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.Decision;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.Seat;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Snapshot;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lets a proof ask a {@link Seat} that is written in Java, and checks what it says. */
public final class JavaSeat extends BareSeat {
  private final Seat seat;
  private final Board board;
  private final Mark mark;

  public JavaSeat(Seat seat, Board board, Mark mark) {
    this.seat = seat;
    this.board = board;
    this.mark = mark;
  }

  /** Refuses a decision that names a cell which cannot be played. */
  public static void requireLegal(Position position, Decision decision) {
    List<Integer> cells = new ArrayList<>(List.of(decision.cell()));
    cells.addAll(decision.choices());
    for (int cell : cells) {
      if (!position.isLegal(cell)) {
        throw new MoveFailure(
            MoveFailure.Kind.ILLEGAL_MOVE,
            "cell "
                + cell
                + (position.isFree(cell)
                    ? " " + position.board().rules().objection(cell, 0)
                    : " is not free"),
            decision.source());
      }
    }
  }

  public Seat seat() {
    return seat;
  }

  @Override
  public long choose(long mine, long theirs, boolean allChoices) {
    Position position = Position.of(board, mark, mine, theirs);
    Decision decision = seat.decide(position);
    requireLegal(position, decision);
    return Cells.bit(decision.cell()) | (allChoices ? Cells.mask(decision.choices()) : 0);
  }

  @Override
  public Snapshot memory() {
    return seat.memory();
  }

  @Override
  public void recall(Snapshot memory) {
    seat.recall(memory);
  }

  @Override
  public BareSeat copy(Host host) {
    return new JavaSeat(seat.copy(host), board, mark);
  }

  @Override
  public @Nullable Entry entry() {
    return null;
  }
}
