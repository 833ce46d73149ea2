package dev.tactic.app.command;

import dev.tactic.files.UserError;
import dev.tactic.game.Board;
import dev.tactic.game.Notation;
import dev.tactic.game.Position;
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

  public Board board() {
    Board board = size == null ? Board.square(3) : Notation.size(size);
    return line == null ? board : board.withLine(line);
  }

  /** Reads a position, which gives its own size. A {@code --size} must agree with it. */
  Position position(String text) {
    Position position = line == null ? Notation.position(text) : Notation.position(text, line);
    if (size != null && !position.board().equals(board())) {
      Board own = position.board();
      throw new UserError("it is " + own.rows() + "x" + own.cols() + ", but --size says " + size);
    }
    return position;
  }
}
