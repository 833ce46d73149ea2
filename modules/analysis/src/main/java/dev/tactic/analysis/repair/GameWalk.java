package dev.tactic.analysis.repair;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.game.Walk;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongBinaryOperator;

/** Plays a strategy, with its exceptions so far, against every reply. It needs no solver. */
final class GameWalk {
  private final Board board;
  private final Mark seat;
  private final boolean mustWin;
  private final LongBinaryOperator strategy;
  private final ExceptionList exceptions;

  /** Positions from which every game meets the goal. */
  private final Fingerprints clean = new Fingerprints();

  private long asked;

  GameWalk(
      Board board,
      Mark seat,
      boolean mustWin,
      LongBinaryOperator strategy,
      ExceptionList exceptions) {
    this.board = board;
    this.seat = seat;
    this.mustWin = mustWin;
    this.strategy = strategy;
    this.exceptions = exceptions;
  }

  /** How many moves have been asked for: the measure of effort. */
  long asked() {
    return asked;
  }

  /** The positions in which the seat first moves. */
  List<Position> openings() {
    Position empty = Position.empty(board);
    return seat == Mark.X ? List.of(empty) : empty.continuations();
  }

  /** The positions in which the seat moves next, after any of these cells. */
  List<Position> next(Position position, long cells) {
    List<Position> next = new ArrayList<>();
    Cells.list(cells).forEach(cell -> next.addAll(position.play(cell).continuations()));
    return next;
  }

  /** The mask of the cells that may be played: one unless chance decides, and none for a fault. */
  long moves(Position position) {
    int exception = exceptions.cell(position);
    return exception != 0 ? Cells.bit(exception) : usualMoves(position);
  }

  /** The same, without exceptions. */
  long usualMoves(Position position) {
    asked++;
    return strategy.applyAsLong(position.marks(seat), position.marks(seat.opponent()));
  }

  /** Whether this is already known of the position: every game from here meets the goal. */
  boolean knownClean(Position position) {
    return clean.contains(position.marks(seat), position.marks(seat.opponent()));
  }

  /** Whether every game from here meets the goal. */
  boolean isClean(Position position) {
    return isClean(position.marks(seat), position.marks(seat.opponent()));
  }

  /** Whether some game passes through the position. */
  boolean reaches(Position target) {
    boolean[] found = {false};
    Walk.run(
        board,
        seat,
        () -> !found[0],
        position -> {
          found[0] = position.equals(target);
          boolean onTheWay = (position.x() & ~target.x()) == 0 && (position.o() & ~target.o()) == 0;
          return onTheWay && !found[0] ? moves(position) & target.marks(seat) : 0;
        });
    return found[0];
  }

  private boolean isClean(long mine, long theirs) {
    if (clean.contains(mine, theirs)) {
      return true;
    }
    long cells = moves(Position.of(board, seat, mine, theirs));
    if (cells == 0) {
      return false;
    }
    for (; cells != 0; cells &= cells - 1) {
      if (!survivesReplies(mine | Long.lowestOneBit(cells), theirs)) {
        return false;
      }
    }
    clean.add(mine, theirs);
    return true;
  }

  private boolean survivesReplies(long mine, long theirs) {
    if (board.rules().isOver(mine, theirs)) {
      return !mustWin || board.rules().hasLine(mine);
    }
    if (board.rules().winningMoves(theirs, mine) != 0) {
      return false;
    }
    if (board.rules().drawingMove(theirs, mine) != 0) {
      return !mustWin;
    }
    for (long rest = board.rules().moves(mine, theirs); rest != 0; rest &= rest - 1) {
      if (!isClean(mine, theirs | Long.lowestOneBit(rest))) {
        return false;
      }
    }
    return true;
  }
}
