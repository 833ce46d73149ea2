package dev.tactic.players.keyboard.play;

import dev.tactic.players.keyboard.screen.DrawnBoard;
import dev.tactic.players.keyboard.terminal.Moment;
import dev.tactic.prolog.Snapshot;

/**
 * A game between two moves of the program. The moment holds the whole history, so two lines of play
 * are never taken for one because they reach the same board.
 *
 * @param swapped whether this game draws the two marks the other way round than was learnt
 * @param calledOff whether the program has ended a game that nobody could win any more
 */
public record GameState(Moment moment, DrawnBoard board, boolean swapped, boolean calledOff)
    implements Snapshot {
  public static final GameState NOT_BEGUN =
      new GameState(Moment.START, DrawnBoard.EMPTY, false, false);

  @Override
  public long bytes() {
    return 64 + moment.bytes();
  }
}
