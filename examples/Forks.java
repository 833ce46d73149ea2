import static dev.tactic.agent.Logic.*;
import static dev.tactic.players.BoardLogic.*;

import dev.tactic.agent.Plan;
import dev.tactic.game.*;
import dev.tactic.players.Strategy;
import dev.tactic.prolog.Term;
import java.util.*;
import java.util.function.BiConsumer;

/** Newell and Simon's strategy, after JaKtA's tic-tac-toe example, generated for any board. */
public class Forks {
  static void design(Board board, Strategy agent) {
    int length = board.line();
    for (Line line : board.lines()) {
      List<Term> cells = new ArrayList<>();
      line.cells().forEach(n -> cells.add(cell(board.row(n), board.col(n), variable("M" + n))));
      agent.believe(rule(aligned(list(cells)), cells));
    }
    for (int move = 0; move < length; move++) {
      for (int reply = 0; reply < length; reply++) {
        if (reply != move) {
          List<Term> cells = new ArrayList<>(Collections.nCopies(length, prolog("cell(_, _, M)")));
          cells.set(move, prolog("cell(Row, Col, e)"));
          cells.set(reply, prolog("cell(R, C, e)"));
          agent.believe(rule(prolog("threat(Row, Col, M, R, C)"), aligned(list(cells))));
        }
      }
    }
    agent.believe("fork(R, C, M) :- threat(R, C, M, A, B), threat(R, C, M, D, E), A-B \\== D-E.");

    BiConsumer<String, Term> plan =
        (why, guard) -> agent.move(why, guard, body -> body.say("Row ", ROW, ", column ", COL));
    plan.accept("My mind wandered", prolog("distracted(Me), cell(Row, Col, e)"));
    for (Term owner : List.of(ME, THEM)) {
      for (int gap = 0; gap < length; gap++) {
        plan.accept(owner == ME ? "This wins" : "This blocks", lineWithGap(length, gap, owner));
      }
    }
    plan.accept("Two threats at once", prolog("fork(Row, Col, Me)"));
    plan.accept("This spoils the only fork",
        prolog("once(fork(Row, Col, Them)), \\+ (fork(R, C, Them), R-C \\== Row-Col)"));
    plan.accept("A threat whose answer is no fork",
        prolog("once(fork(_, _, Them)), threat(Row, Col, Me, R, C), \\+ fork(R, C, Them)"));
    plan.accept("This spoils a fork", prolog("fork(Row, Col, Them)"));
    if (board.rows() % 2 == 1 && board.cols() % 2 == 1) {
      plan.accept("The centre", take(board.rows() / 2 + 1, board.cols() / 2 + 1));
    }
    List<Integer> corners = List.of(1, board.cols(), board.cell(board.rows(), 1), board.cells());
    for (int n : corners) {
      Term far = cell(board.rows() + 1 - board.row(n), board.cols() + 1 - board.col(n), THEM);
      plan.accept("The opposite corner", and(far, take(board.row(n), board.col(n))));
    }
    corners.forEach(n -> plan.accept("A corner", take(board.row(n), board.col(n))));
    plan.accept("Any cell", cell(ROW, COL, EMPTY));

    agent.plan(Plan.onBeliefAdded(prolog("game_over(_)")).say("Thank you for the game"));
  }
}
