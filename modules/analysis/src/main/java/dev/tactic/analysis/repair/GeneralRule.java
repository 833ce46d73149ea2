package dev.tactic.analysis.repair;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Line;
import java.util.List;

/**
 * An idea that holds in any position, the most urgent first. Each picks here the very cell that its
 * Prolog in {@link RuleText} picks, so that thousands of sets of them can be tried quickly.
 */
enum GeneralRule {
  WIN("win", "Complete a line and win"),
  BLOCK("block", "Block a line that the opponent could complete"),
  FORK("fork", "Make two threats at once"),
  BLOCK_FORK("block-fork", "Take the only cell where the opponent could fork"),
  FORCE_HARMLESS_ANSWER(
      "force-harmless-answer", "Against a fork, make a threat whose answer is no fork"),
  CENTRE("centre", "Take the centre"),
  CORNER("corner", "Take a corner"),
  SIDE("side", "Take a side");

  final String word;
  final String advice;

  GeneralRule(String word, String advice) {
    this.word = word;
    this.advice = advice;
  }

  /** The cell that the rule plays, or 0 where it does not apply. */
  int cell(Board board, long mine, long theirs) {
    long forks =
        this == BLOCK_FORK || this == FORCE_HARMLESS_ANSWER ? board.rules().forks(theirs, mine) : 0;
    return switch (this) {
      case WIN -> completion(board, mine, theirs);
      case BLOCK -> completion(board, theirs, mine);
      case FORK -> firstThreat(board, mine, theirs, board.rules().forks(mine, theirs), board.all());
      case BLOCK_FORK -> Long.bitCount(forks) == 1 ? Cells.lowest(forks) : 0;
      case FORCE_HARMLESS_ANSWER ->
          forks == 0 ? 0 : firstThreat(board, mine, theirs, board.all(), ~forks);
      case CENTRE, CORNER, SIDE -> {
        long free = places(board) & board.rules().moves(mine, theirs);
        yield free == 0 ? 0 : Cells.lowest(free);
      }
    };
  }

  /** Whether it names fixed cells, and looks at no line. */
  boolean isPlace() {
    return this == CENTRE || this == CORNER || this == SIDE;
  }

  /** The cells of a rule that names fixed ones. */
  long places(Board board) {
    long places = 0;
    for (int cell = 1; cell <= board.cells(); cell++) {
      int row = board.row(cell);
      int col = board.col(cell);
      int edges =
          (row == 1 || row == board.rows() ? 1 : 0) + (col == 1 || col == board.cols() ? 1 : 0);
      boolean middle =
          Math.abs(2 * row - board.rows() - 1) <= 1 && Math.abs(2 * col - board.cols() - 1) <= 1;
      if (this == CENTRE ? middle : edges == (this == CORNER ? 2 : 1)) {
        places |= Cells.bit(cell);
      }
    }
    return places;
  }

  private static int completion(Board board, long own, long other) {
    List<Line> threats = board.rules().threats(own, other);
    return threats.isEmpty() ? 0 : Cells.lowest(threats.get(0).mask() & ~own);
  }

  /** The first of the cells that makes a threat with one of the answers. */
  private static int firstThreat(Board board, long own, long other, long cells, long answers) {
    for (Line line : board.lines()) {
      long gaps = gaps(line, own, other);
      for (int cell : Cells.list(Long.bitCount(gaps) == 2 ? gaps & cells : 0)) {
        if ((gaps & ~Cells.bit(cell) & answers) != 0) {
          return cell;
        }
      }
    }
    return 0;
  }

  /** The free cells of a line; none if the other side has a mark in it. */
  private static long gaps(Line line, long own, long other) {
    return (line.mask() & other) != 0 ? 0 : line.mask() & ~own;
  }

  /**
   * A general rule at a place in a program's order.
   *
   * @param slot how many of the program's own alternatives come before it
   */
  record Placed(GeneralRule rule, int slot) {}
}
