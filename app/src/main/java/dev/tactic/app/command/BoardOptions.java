package dev.tactic.app.command;

import dev.tactic.files.UserError;
import dev.tactic.game.Board;
import dev.tactic.game.Notation;
import dev.tactic.game.Position;
import dev.tactic.players.Player;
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

  /** Where no size is named, a program whose own game is Connect Four has that board. */
  public Board board(@Nullable Player player) {
    Board own = player == null || size != null ? null : player.ownBoard().orElse(null);
    return own == null ? board() : line == null ? own : own.withLine(line);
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
