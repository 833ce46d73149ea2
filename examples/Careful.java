import static dev.tactic.players.BoardLogic.ME;
import static dev.tactic.players.BoardLogic.THEM;
import static dev.tactic.players.BoardLogic.distracted;
import static dev.tactic.players.BoardLogic.lineWithGap;
import static dev.tactic.players.BoardLogic.take;

import dev.tactic.game.Board;
import dev.tactic.players.Strategy;

/** Wins if it can, blocks if it must, and else takes the centre, a corner or any cell. */
public class Careful {
  static void design(Board board, Strategy agent) {
    agent.move("I got distracted", distracted());
    for (int gap = 0; gap < board.line(); gap++) {
      agent.move("I can win", lineWithGap(board.line(), gap, ME));
    }
    for (int gap = 0; gap < board.line(); gap++) {
      agent.move("I must block", lineWithGap(board.line(), gap, THEM));
    }
    agent.move("I like the centre", take(board.rows() / 2 + 1, board.cols() / 2 + 1));
    agent.move(
        "I like corners",
        "size(Rows, Cols), member(Row, [1, Rows]), member(Col, [1, Cols]), cell(Row, Col, e)");
    agent.move("Any cell will do", "cell(Row, Col, e)");
  }
}
