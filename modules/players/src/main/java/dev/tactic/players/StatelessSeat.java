package dev.tactic.players;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Snapshot;

/** A seat whose moves do not depend on its earlier ones. */
abstract class StatelessSeat implements Seat {

  private final Player player;
  private final Board board;
  private final Mark mark;

  StatelessSeat(Player player, Board board, Mark mark) {
    this.player = player;
    this.board = board;
    this.mark = mark;
  }

  @Override
  public Snapshot memory() {
    return Snapshot.NONE;
  }

  @Override
  public void recall(Snapshot memory) {}

  @Override
  public Seat copy(Host host) {
    return player.seat(board, mark, host);
  }
}
