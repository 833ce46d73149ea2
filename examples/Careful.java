import static dev.tactic.players.BoardLogic.*;

import dev.tactic.analysis.*;
import dev.tactic.game.*;
import dev.tactic.players.*;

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

  /** Tactic's commands need only design. This uses the agent from Java. */
  public static void main(String[] args) {
    Board board = Board.square(3);
    Player careful = new GameAgent("careful", Careful::design);

    Match match = new Match(board, Manner.PROMPT, 1, event -> {});
    match.seat(Mark.X, careful).seat(Mark.O, Players.builtIn("classic").orElseThrow()).run();
    System.out.println("Against classic: " + match.moves());
    System.out.println("Top row: " + match.mind(Mark.X).orElseThrow().query("cell(1, _, Mark)"));

    for (SeatResult seat : new Verifier(board).workers(Workers.threads()).verify(careful).seats()) {
      System.out.println("As " + seat.seat() + ": " + seat.headline());
    }
  }
}
