package dev.tactic.app.command;

import dev.tactic.app.terminal.Console;
import dev.tactic.files.UserError;
import dev.tactic.game.Board;
import dev.tactic.game.Notation;
import dev.tactic.game.Position;
import dev.tactic.players.Player;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose a board. */
public final class BoardOptions {
  @Option(
      names = "--size",
      paramLabel = "N|ROWSxCOLS",
      description = "The board, with sides from 3 to 8. Default: 3.")
  private @Nullable String size;

  @Option(
      names = "--line",
      paramLabel = "K",
      description = "Marks in a row that win. Default: the shorter side minus one, from 3 to 5.")
  private @Nullable Integer line;

  @Option(
      names = "--gravity",
      description =
          "A mark falls to the lowest free cell of its column, as in Connect Four. The default board is then 6x7, line 4.")
  private boolean gravity;

  public Board board() {
    return withRules(
        size != null ? Notation.size(size) : gravity ? Board.connectFour() : Board.square(3));
  }

  /**
   * Where no size is named, the first program whose own game is Connect Four gives the board, which
   * is said.
   */
  public Board board(List<Player> players, Console console) {
    for (Player player : size == null ? players : List.<Player>of()) {
      Board own = player.ownBoard().orElse(null);
      if (own != null) {
        if (!gravity) {
          console.note(
              player.name()
                  + " plays Connect Four: its marks fall, on a "
                  + own.rows()
                  + "x"
                  + own.cols()
                  + " board.");
        }
        return line == null ? own : own.withLine(line);
      }
    }
    return board();
  }

  private Board withRules(Board shape) {
    Board board = gravity ? shape.withGravity() : shape;
    return line == null ? board : board.withLine(line);
  }

  /** Reads a position, which gives its own size. A {@code --size} must agree with it. */
  Position position(String text) {
    Position position = Notation.position(text, this::withRules);
    if (size != null && !position.board().equals(board())) {
      Board own = position.board();
      throw new UserError("it is " + own.rows() + "x" + own.cols() + ", but --size says " + size);
    }
    return position;
  }
}
