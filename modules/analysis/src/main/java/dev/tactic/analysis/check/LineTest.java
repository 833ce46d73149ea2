package dev.tactic.analysis.check;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Line;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.finding.predicates.HelperCalls;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A predicate that holds where a side has a line, and hardly anywhere else.
 *
 * @param seen the lines for which it always holds
 * @param falseLine cells that are no line, for which it also holds; or 0
 * @param takesEmpties whether it also holds for a line of empty cells
 */
record LineTest(
    HelperCalls.Way way, Mark side, List<Line> seen, long falseLine, boolean takesEmpties) {
  /** Null where the answers are not those of such a test. */
  static @Nullable LineTest of(
      HelperCalls.Way way, Mark side, List<Position> boards, List<List<Term>> answers) {
    List<Position> failing = new ArrayList<>();
    List<Position> tooEarly = new ArrayList<>();
    for (int index = 0; index < boards.size(); index++) {
      if (answers.get(index).isEmpty()) {
        failing.add(boards.get(index));
      } else if (!boards.get(index).isOver()) {
        tooEarly.add(boards.get(index));
      }
    }
    Board board = boards.get(0).board();
    LongPredicate suffices =
        cells -> failing.stream().noneMatch(it -> (cells & ~it.marks(side)) == 0);
    List<Line> seen = board.lines().stream().filter(line -> suffices.test(line.mask())).toList();
    if (seen.isEmpty()) {
      return null;
    }
    if (tooEarly.isEmpty()) {
      return new LineTest(way, side, seen, 0, false);
    }
    for (int size = 2; size <= board.line(); size++) {
      for (long set = 1; set <= board.all(); set++) {
        long cells = set;
        if (Long.bitCount(cells) == size
            && tooEarly.stream().allMatch(it -> (cells & ~it.x()) == 0 || (cells & ~it.o()) == 0)
            && suffices.test(cells)) {
          return new LineTest(way, side, seen, cells, false);
        }
      }
    }
    Predicate<Position> hasEmptyLine = it -> board.rules().hasLine(it.free());
    boolean empties =
        way.mark() < 0
            && way.open() == 0
            && tooEarly.stream().allMatch(hasEmptyLine)
            && failing.stream().noneMatch(hasEmptyLine);
    return empties ? new LineTest(way, side, seen, 0, true) : null;
  }

  /** Whether it sees so many lines that it must be meant to see them all. */
  boolean isWhole() {
    return seen.size() >= 5;
  }

  static String direction(Line line) {
    int step = line.cells().get(1) - line.cells().get(0);
    return step == 1 ? "row" : step == line.cells().size() ? "column" : "diagonal";
  }

  /** As in {@code 3-5-7}. */
  static String cells(long mask) {
    return String.join("-", Cells.list(mask).stream().map(Object::toString).toList());
  }
}
