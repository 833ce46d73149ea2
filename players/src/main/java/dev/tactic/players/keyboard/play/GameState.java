package dev.tactic.players.keyboard.play;

import dev.tactic.players.keyboard.screen.DrawnBoard;
import dev.tactic.players.keyboard.terminal.Moment;
import dev.tactic.players.keyboard.terminal.Prompt;
import dev.tactic.players.keyboard.terminal.Response;
import dev.tactic.prolog.Snapshot;
import org.jspecify.annotations.Nullable;

/**
 * A game between two moves of the program. The moment holds the whole history, so two lines of play
 * are never taken for one because they reach the same board.
 *
 * @param prompt where the program waits, if it does
 * @param swapped whether this game draws the two marks the other way round than was learnt
 * @param calledOff whether the program has ended a game that nobody could win any more
 */
public record GameState(
    Moment moment, @Nullable Prompt prompt, DrawnBoard board, boolean swapped, boolean calledOff)
    implements Snapshot {
  public static final GameState NOT_BEGUN =
      new GameState(Moment.START, null, DrawnBoard.EMPTY, false, false);

  static GameState at(Response response, DrawnBoard board, boolean swapped) {
    return new GameState(response.moment(), response.prompt(), board, swapped, false);
  }

  GameState calledOffAt(DrawnBoard board) {
    return new GameState(moment, null, board, swapped, true);
  }

  @Override
  public long bytes() {
    return 64 + moment.bytes();
  }
}
