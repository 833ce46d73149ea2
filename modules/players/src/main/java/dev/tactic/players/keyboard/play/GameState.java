package dev.tactic.players.keyboard.play;

import dev.tactic.players.keyboard.screen.DrawnBoard;
import dev.tactic.players.keyboard.terminal.Moment;
import dev.tactic.players.keyboard.terminal.Prompt;
import dev.tactic.players.keyboard.terminal.Response;
import dev.tactic.prolog.Snapshot;
import org.jspecify.annotations.Nullable;

/**
 * A game between two moves of the program. The moment holds the whole history, so a proof never
 * takes two lines of play for one because they reach the same board.
 *
 * @param prompt where the program waits, if it does
 * @param output what it printed in its last turn
 * @param swapped whether this game draws the two marks the other way round than was learnt
 * @param calledOff whether the program has ended a game whose result was certain
 * @param response that last turn, while the game has not been called off
 */
public record GameState(
    Moment moment,
    @Nullable Prompt prompt,
    String output,
    DrawnBoard board,
    boolean swapped,
    boolean calledOff,
    @Nullable Response response)
    implements Snapshot {
  public static final GameState NOT_BEGUN =
      new GameState(Moment.START, null, "", DrawnBoard.EMPTY, false, false, null);

  private static final int MOST_OUTCOMES = 2_000;

  static GameState at(Response response, DrawnBoard board, boolean swapped) {
    return new GameState(
        response.moment(), response.prompt(), response.output(), board, swapped, false, response);
  }

  GameState calledOffAt(DrawnBoard board) {
    return new GameState(moment, null, output, board, swapped, true, null);
  }

  /**
   * Whether its luck has had too many outcomes to follow each. Such games count as one where their
   * boards agree, which is no ground for a proof; the seat reports a gap.
   */
  boolean isSampled() {
    return moment.outcomes() > MOST_OUTCOMES;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GameState that
        && board.equals(that.board)
        && swapped == that.swapped
        && calledOff == that.calledOff
        && ((isSampled() && that.isSampled()) || moment.equals(that.moment));
  }

  @Override
  public int hashCode() {
    return 31 * board.hashCode() + (isSampled() ? 0 : moment.hashCode());
  }

  @Override
  public long bytes() {
    return 64 + moment.bytes();
  }
}
