package dev.tactic.players;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.prolog.Host;
import java.util.List;

/** Plays each free cell with the same chance. */
final class RandomPlayer implements Player {
  @Override
  public String name() {
    return "random";
  }

  @Override
  public Seat seat(Board board, Mark mark, Host host) {
    return new StatelessSeat(this, board, mark) {
      @Override
      public Decision decide(Position position) {
        List<Integer> free = position.legalCells();
        int cell = free.get(free.size() == 1 ? 0 : (int) host.draw(free.size(), null));
        return new Decision(cell, "A random cell", List.of(cell), null);
      }
    };
  }
}
