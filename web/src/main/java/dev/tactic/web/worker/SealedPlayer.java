package dev.tactic.web.worker;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.Decision;
import dev.tactic.players.Player;
import dev.tactic.players.Seat;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Snapshot;

/** A built-in player on a course's page. It plays as ever, and tells nothing of its rules. */
record SealedPlayer(Player player) implements Player {
  private static final String WHY = "Its reasons are not shown on a course's page";

  @Override
  public String name() {
    return player.name();
  }

  @Override
  public Seat seat(Board board, Mark mark, Host host) {
    return new SealedSeat(player.seat(board, mark, host));
  }

  private record SealedSeat(Seat seat) implements Seat {
    @Override
    public Decision decide(Position position) {
      Decision own = seat.decide(position);
      return new Decision(own.cell(), WHY, own.choices(), null);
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
    public Seat copy(Host host) {
      return new SealedSeat(seat.copy(host));
    }
  }
}
