package dev.tactic.analysis.proof;

import dev.tactic.analysis.Goal;
import dev.tactic.analysis.Monitor;
import dev.tactic.analysis.Workers;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;

/** What is asked about one seat, and with what means. */
public record SearchSettings(
    Board board,
    Mark mark,
    Goal goal,
    boolean allChoices,
    boolean compile,
    boolean reliability,
    SeatBudget budget,
    Workers workers,
    Monitor monitor) {
  /** Up to this many cells a proof is quick anyway, so it runs just as a game does. */
  public static final int SMALL_BOARD = 9;

  /** The search speaks of the seat's marks and the opponent's; this is the board that they make. */
  public Position position(long mine, long theirs) {
    return Position.of(board, mark, mine, theirs);
  }

  SearchSettings alone() {
    return new SearchSettings(
        board, mark, goal, allChoices, compile, reliability, budget, Workers.ONE, monitor);
  }
}
