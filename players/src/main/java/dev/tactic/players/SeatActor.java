package dev.tactic.players;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.program.RecordingHost;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Snapshot;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Plays a {@link Seat} in a match: it waits for the think time, then asks the seat. */
final class SeatActor implements Actor {
  /** The seat's state before it moved with this many marks on the board. */
  private record Turn(int plies, Snapshot memory) {}

  private final RecordingHost tape;
  private final Seat seat;
  private final Deque<Turn> turns = new ArrayDeque<>();
  private Manner manner;
  private Position position;
  private @Nullable Long dueMillis;

  SeatActor(Player player, Board board, Mark mark, Manner manner, Host host) {
    this.tape = new RecordingHost(host);
    this.seat = player.seat(board, mark, tape);
    this.manner = manner;
    this.position = Position.empty(board);
  }

  @Override
  public void perceive(Position position) {
    this.position = position;
    dueMillis = null;
    while (!turns.isEmpty() && turns.getLast().plies() >= position.plies()) {
      seat.recall(turns.removeLast().memory());
    }
  }

  @Override
  public Act act(long nowMillis) {
    if (dueMillis == null) {
      dueMillis = nowMillis + manner.thinkMillis();
    }
    if (nowMillis < dueMillis) {
      return new Wait(dueMillis);
    }
    Position asked = position;
    Snapshot before = seat.memory();
    turns.addLast(new Turn(asked.plies(), before));
    RecordingHost.Recording chance = tape.record();
    Decision decision = seat.decide(asked);
    return new Move(decision, () -> explain(asked, before, chance));
  }

  private Explanation explain(Position asked, Snapshot before, RecordingHost.Recording chance) {
    Snapshot present = seat.memory();
    try {
      seat.recall(before);
      return tape.replay(chance, () -> seat.explain(asked));
    } finally {
      seat.recall(present);
    }
  }

  @Override
  public void adopt(Manner manner) {
    this.manner = manner;
  }
}
