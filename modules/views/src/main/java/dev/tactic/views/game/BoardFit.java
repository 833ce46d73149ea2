package dev.tactic.views.game;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Line;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.NoPlayer;
import dev.tactic.players.Player;
import dev.tactic.players.SeededHost;
import java.util.Optional;

/**
 * Tells whether a program was made for 3x3 only. It is offered a win in the last cell of each
 * board, and is taken to be so made if it does worse on the larger one.
 */
public final class BoardFit {
  /** How often a probe may poll its host. A search that needs longer is given no warning. */
  private static final int MOST_POLLS = 100;

  private enum Answer {
    WINS,
    MISSES,
    FAILS,
    TOO_SLOW
  }

  private BoardFit() {}

  /** A sentence for a person, if the player seems out of place on this board. */
  public static Optional<String> warning(Player player, Board board) {
    Board small = Board.square(3);
    if (board.equals(small) || board.gravity() || player.convention().isEmpty()) {
      return Optional.empty();
    }
    Answer there = probe(player, small);
    if (there != Answer.WINS && there != Answer.MISSES) {
      return Optional.empty();
    }
    Answer here = probe(player, board);
    String opening = player.name() + " seems made for 3×3: on this board it ";
    if (here == Answer.FAILS) {
      return Optional.of(opening + "can fail to move.");
    }
    return here == Answer.MISSES && there == Answer.WINS
        ? Optional.of(opening + "overlooks a line that it could complete.")
        : Optional.empty();
  }

  private static Answer probe(Player player, Board board) {
    long last = Cells.bit(board.cells());
    long line =
        board.lines().stream()
            .map(Line::mask)
            .filter(mask -> (mask & last) != 0)
            .findFirst()
            .orElseThrow();
    long others = Cells.mask(Cells.list(board.all() & ~line).subList(0, board.line() - 1));
    Position position = new Position(board, line & ~last, others);
    ImpatientHost host = new ImpatientHost();
    try {
      int cell = player.seat(board, Mark.X, host).decide(position).cell();
      return position.play(cell).winner().isPresent() ? Answer.WINS : Answer.MISSES;
    } catch (MoveFailure | NoPlayer failure) {
      return host.polls > MOST_POLLS ? Answer.TOO_SLOW : Answer.FAILS;
    }
  }

  private static final class ImpatientHost extends SeededHost {
    private int polls;

    ImpatientHost() {
      super(0);
    }

    @Override
    public boolean interrupted() {
      return ++polls > MOST_POLLS;
    }
  }
}
