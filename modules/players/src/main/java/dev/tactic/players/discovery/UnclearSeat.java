package dev.tactic.players.discovery;

import dev.tactic.game.Position;
import dev.tactic.players.Decision;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.Seat;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Snapshot;

/** A seat that Tactic does not know how to ask. Its one memory is itself. */
record UnclearSeat(MoveFailure why) implements Seat, Snapshot {
  @Override
  public Decision decide(Position position) {
    throw why;
  }

  @Override
  public Snapshot memory() {
    return this;
  }

  @Override
  public void recall(Snapshot memory) {}

  @Override
  public Seat copy(Host host) {
    return this;
  }

  @Override
  public long bytes() {
    return 0;
  }
}
