package dev.tactic.players;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.moves.MoveMaker;
import dev.tactic.prolog.Host;
import org.jspecify.annotations.Nullable;

/** Plays a {@link Seat} in a match: it waits for the think time, then asks the seat. */
final class SeatActor implements Actor {
  private final MoveMaker moves;
  private Manner manner;
  private Position position;
  private @Nullable Long dueMillis;

  SeatActor(Player player, Board board, Mark mark, Manner manner, Host host) {
    this.moves = new MoveMaker(player, board, mark, host);
    this.manner = manner;
    this.position = Position.empty(board);
  }

  @Override
  public void perceive(Position position) {
    this.position = position;
    dueMillis = null;
    moves.rewindTo(position);
  }

  @Override
  public Act act(long nowMillis) {
    if (dueMillis == null) {
      dueMillis = nowMillis + manner.thinkMillis();
    }
    return nowMillis < dueMillis
        ? new Wait(dueMillis)
        : moves.move(position, manner.vary()).act(null);
  }

  @Override
  public void adopt(Manner manner) {
    this.manner = manner;
  }
}
