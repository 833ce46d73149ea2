import static dev.tactic.agent.Logic.*;
import static dev.tactic.players.BoardLogic.*;

import dev.tactic.agent.Plan;
import dev.tactic.game.Board;
import dev.tactic.game.Line;
import dev.tactic.players.Strategy;
import dev.tactic.prolog.Term;
import java.util.List;
import java.util.function.BiConsumer;

/** Newell and Simon's strategy, after JaKtA's tic-tac-toe example. Java writes it for any board. */
public class Forks {
  static void design(Board board, Strategy agent) {
    int length = board.line();
    for (Line line : board.lines()) {
      List<Term> cells =
          line.cells().stream().map(n -> cell(board.row(n), board.col(n), variable("M" + n))).toList();
      agent.believe(rule(aligned(list(cells)), cells));
    }
    for (int move = 0; move < length; move++) {
      for (int reply = 0; reply < length; reply++) {
        if (reply != move) {
          agent.believe(rule(prolog("threat(Row, Col, M, R, C)"), twoGaps(length, move, reply)));
        }
      }
    }
    agent.believe("fork(R, C, M) :- threat(R, C, M, A, B), threat(R, C, M, D, E), A-B \\== D-E.");

    BiConsumer<String, Term> plan =
        (why, guard) -> agent.move(why, guard, body -> body.say("Row ", ROW, ", column ", COL));
    plan.accept("My mind wandered", prolog("distracted(Me), cell(Row, Col, e)"));
    for (int gap = 0; gap < length; gap++) {
      plan.accept("This wins", lineWithGap(length, gap, ME));
    }
    for (int gap = 0; gap < length; gap++) {
      plan.accept("This blocks a line", lineWithGap(length, gap, THEM));
    }
    plan.accept("Two threats at once", prolog("fork(Row, Col, Me)"));
    plan.accept(
        "This spoils the only fork",
        prolog("once(fork(Row, Col, Them)), \\+ (fork(R, C, Them), R-C \\== Row-Col)"));
    plan.accept(
        "A threat whose answer is no fork",
        prolog("once(fork(_, _, Them)), threat(Row, Col, Me, R, C), \\+ fork(R, C, Them)"));
    plan.accept("This spoils a fork", prolog("fork(Row, Col, Them)"));
    if (board.rows() % 2 == 1 && board.cols() % 2 == 1) {
      plan.accept("The centre", take(board.rows() / 2 + 1, board.cols() / 2 + 1));
    }
    int[] corners = {1, board.cols(), board.cell(board.rows(), 1), board.cells()};
    for (int n : corners) {
      int far = board.cells() + 1 - n;
      Term theirs = cell(board.row(far), board.col(far), THEM);
      plan.accept("The opposite corner", and(theirs, take(board.row(n), board.col(n))));
    }
    for (int n : corners) {
      plan.accept("A corner", take(board.row(n), board.col(n)));
    }
    plan.accept("Any cell", cell(ROW, COL, EMPTY));

    agent.plan(Plan.onBeliefAdded(prolog("game_over(Result)")).say("Thank you for the game"));
  }

  /** A line of M's, but for the cells (Row, Col) and (R, C), which are empty. */
  static Term twoGaps(int length, int move, int reply) {
    return aligned(
        list(
            length,
            at -> prolog(at == move ? "cell(Row, Col, e)" : at == reply ? "cell(R, C, e)" : "cell(_, _, M)")));
  }
}
