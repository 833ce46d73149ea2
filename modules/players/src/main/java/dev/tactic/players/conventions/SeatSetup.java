package dev.tactic.players.conventions;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.Program;
import org.jspecify.annotations.Nullable;

/**
 * What all copies of one seat share.
 *
 * @param loadLimit the limit that ended a directive, if one did
 */
public record SeatSetup(
    Program program, Board board, Mark mark, Protocol protocol, @Nullable MoveFailure loadLimit) {
  public SeatSetup with(Protocol other) {
    return new SeatSetup(program, board, mark, other, loadLimit);
  }
}
