package dev.tactic.players;

import static dev.tactic.agent.Logic.ANY;
import static dev.tactic.agent.Logic.TRUE;
import static dev.tactic.agent.Logic.and;
import static dev.tactic.agent.Logic.different;
import static dev.tactic.agent.Logic.equal;
import static dev.tactic.agent.Logic.exists;
import static dev.tactic.agent.Logic.is;
import static dev.tactic.agent.Logic.list;
import static dev.tactic.agent.Logic.not;
import static dev.tactic.agent.Logic.number;
import static dev.tactic.agent.Logic.once;
import static dev.tactic.agent.Logic.or;
import static dev.tactic.agent.Logic.pair;
import static dev.tactic.agent.Logic.rule;
import static dev.tactic.agent.Logic.term;
import static dev.tactic.agent.Logic.variable;
import static dev.tactic.players.BoardLogic.COL;
import static dev.tactic.players.BoardLogic.EMPTY;
import static dev.tactic.players.BoardLogic.ME;
import static dev.tactic.players.BoardLogic.ROW;
import static dev.tactic.players.BoardLogic.THEM;
import static dev.tactic.players.BoardLogic.aligned;
import static dev.tactic.players.BoardLogic.cell;
import static dev.tactic.players.BoardLogic.distracted;
import static dev.tactic.players.BoardLogic.lineWithGap;
import static dev.tactic.players.BoardLogic.playable;
import static dev.tactic.players.BoardLogic.take;

import dev.tactic.game.Board;
import dev.tactic.game.Line;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Newell and Simon's priorities, for any board. They are sound only on 3x3. */
final class Classic {
  private static final Term MARK = variable("Mark");
  private static final Term ROW2 = variable("Row2");
  private static final Term COL2 = variable("Col2");
  private static final Term ROW3 = variable("Row3");
  private static final Term COL3 = variable("Col3");

  private Classic() {}

  static void design(Board board, Strategy agent) {
    plans(board, agent);
    rules(board, agent);
  }

  private static void plans(Board board, Strategy agent) {
    int length = board.line();
    agent.move("I got distracted", distracted());
    for (int gap = 0; gap < length; gap++) {
      agent.move("Completing a line to win", lineWithGap(length, gap, ME));
    }
    for (int gap = 0; gap < length; gap++) {
      agent.move("Blocking the opponent's line", lineWithGap(length, gap, THEM));
    }
    Term safe = board.gravity() ? not(beneathAWin(THEM)) : TRUE;
    agent.move("Making a fork", fork(ROW, COL, ME), safe);
    agent.move(
        "Blocking the opponent's only fork",
        once(fork(ROW, COL, THEM)),
        not(fork(ROW2, COL2, THEM), different(pair(ROW2, COL2), pair(ROW, COL))),
        safe);
    agent.move(
        "Forcing an answer that is no fork",
        exists(fork(ANY, ANY, THEM)),
        threat(ME, ROW2, COL2),
        not(fork(ROW2, COL2, THEM)),
        safe);
    agent.move("Blocking one of the opponent's forks", fork(ROW, COL, THEM), safe);
    if (board.gravity()) {
      columns(board, agent, safe);
    } else {
      centreAndCorners(board, agent);
    }
    agent.move("Taking any cell", cell(ROW, COL, EMPTY));
  }

  private static void columns(Board board, Strategy agent, Term safe) {
    IntStream.rangeClosed(1, board.cols())
        .boxed()
        .sorted(Comparator.comparing(col -> Math.abs(2 * col - board.cols() - 1)))
        .forEach(
            col ->
                agent.move(
                    "Taking the most central column that gives no win away",
                    equal(COL, number(col)),
                    cell(ROW, COL, EMPTY),
                    safe));
  }

  private static void centreAndCorners(Board board, Strategy agent) {
    if (board.rows() % 2 == 1 && board.cols() % 2 == 1) {
      agent.move("Taking the centre", take(board.rows() / 2 + 1, board.cols() / 2 + 1));
    }
    List<Integer> corners = List.of(1, board.cols(), board.cell(board.rows(), 1), board.cells());
    for (int corner : corners) {
      int opposite = board.cells() + 1 - corner;
      agent.move(
          "Taking the corner opposite the opponent's",
          cell(board.row(opposite), board.col(opposite), THEM),
          take(board.row(corner), board.col(corner)));
    }
    for (int corner : corners) {
      agent.move("Taking a corner", take(board.row(corner), board.col(corner)));
    }
  }

  private static void rules(Board board, Strategy agent) {
    for (Line line : board.lines()) {
      List<Term> cells = new ArrayList<>();
      for (int cell : line.cells()) {
        cells.add(cell(board.row(cell), board.col(cell), variable("M" + (cells.size() + 1))));
      }
      agent.believe(rule(aligned(list(cells)), cells));
    }
    Term above = is(ROW2, term("-", ROW, number(1)));
    Term playsBoth = TRUE;
    if (board.gravity()) {
      playsBoth = and(playable(ROW, COL), or(playable(ROW2, COL2), and(equal(COL2, COL), above)));
      for (int gap = 0; gap < board.line(); gap++) {
        int winning = gap;
        agent.believe(
            rule(
                beneathAWin(MARK),
                above,
                aligned(
                    list(
                        board.line(),
                        at -> at == winning ? cell(ROW2, COL, EMPTY) : cell(ANY, ANY, MARK)))));
      }
    }
    for (int move = 0; move < board.line(); move++) {
      for (int answer = 0; answer < board.line(); answer++) {
        if (answer != move) {
          agent.believe(
              rule(
                  threat(MARK, ROW2, COL2),
                  and(withTwoGaps(board.line(), move, answer), playsBoth)));
        }
      }
    }
    agent.believe(
        rule(
            fork(ROW, COL, MARK),
            threat(MARK, ROW2, COL2),
            threat(MARK, ROW3, COL3),
            different(pair(ROW2, COL2), pair(ROW3, COL3))));
  }

  /** Playing (ROW, COL), the mark threatens to complete a line at the answer. */
  private static Term threat(Term mark, Term answerRow, Term answerCol) {
    return term("threat", ROW, COL, mark, answerRow, answerCol);
  }

  /** The mark would complete a line in the cell above (ROW, COL). */
  private static Term beneathAWin(Term mark) {
    return term("beneath_a_win", ROW, COL, mark);
  }

  /** Playing the cell, the mark makes two threats with different answers. */
  private static Term fork(Term row, Term col, Term mark) {
    return term("fork", row, col, mark);
  }

  private static Term withTwoGaps(int length, int move, int answer) {
    Term moveCell = cell(ROW, COL, EMPTY);
    Term answerCell = cell(ROW2, COL2, EMPTY);
    return aligned(
        list(
            length,
            at -> at == move ? moveCell : at == answer ? answerCell : cell(ANY, ANY, MARK)));
  }
}
