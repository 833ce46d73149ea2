package dev.tactic.analysis.search;

import dev.tactic.game.Cells;
import dev.tactic.game.Position;
import dev.tactic.players.Decision;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.Seat;
import dev.tactic.players.plans.QuickSeat;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Snapshot;

/** Lets the search ask any {@link Seat}, such as one written in Java, and checks what it says. */
record PlainSeat(Seat seat, SearchSettings settings) implements QuickSeat {
  @Override
  public long choose(long mine, long theirs, boolean allChoices) {
    Position position = settings.position(mine, theirs);
    Decision decision = seat.decide(position);
    long cells = legal(position, decision, decision.cell());
    if (allChoices) {
      for (int cell : decision.choices()) {
        cells |= legal(position, decision, cell);
      }
    }
    return cells;
  }

  private static long legal(Position position, Decision decision, int cell) {
    if (!position.isFree(cell)) {
      throw new MoveFailure(
          MoveFailure.Kind.ILLEGAL_MOVE, "cell " + cell + " is not free", decision.source());
    }
    return Cells.bit(cell);
  }

  @Override
  public Decision decide(Position position) {
    return seat.decide(position);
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
  public QuickSeat copy(Host host) {
    return new PlainSeat(seat.copy(host), settings);
  }
}
