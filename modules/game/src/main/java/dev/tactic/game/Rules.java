package dev.tactic.game;

import java.util.ArrayList;
import java.util.List;

/**
 * The rules of the game on one board: the legal moves, the end of a game, threats and symmetries.
 * No other class decides any of these. Marks are given as masks of {@link Cells}.
 */
public final class Rules {
  /** Row and column steps: across, down, down-right, down-left. */
  private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

  /** Up to this many lines, a pass over them finds completions faster than shifting does. */
  private static final int FEW_LINES = 32;

  private final Board board;
  private final int line;
  private final long all;
  private final int cols;

  /** The cells that need no mark beneath them: the bottom row with gravity, and else all. */
  private final long floor;

  private final List<Line> lines;
  private final long[] masks;

  /**
   * For each direction: the distance in bits between neighbours, and the cells that start a line.
   */
  private final int[] steps = new int[DIRECTIONS.length];

  private final long[] starts = new long[DIRECTIONS.length];

  Rules(Board board) {
    this.board = board;
    line = board.line();
    all = board.all();
    cols = board.cols();
    floor = board.gravity() ? all & ~(all >>> cols) : all;
    List<Line> found = new ArrayList<>();
    for (int direction = 0; direction < DIRECTIONS.length; direction++) {
      int down = DIRECTIONS[direction][0];
      int across = DIRECTIONS[direction][1];
      steps[direction] = down * board.cols() + across;
      for (int cell = 1; cell <= board.cells(); cell++) {
        if (board.contains(
            board.row(cell) + down * (line - 1), board.col(cell) + across * (line - 1))) {
          starts[direction] |= Cells.bit(cell);
          long mask = 0;
          for (int index = 0; index < line; index++) {
            mask |= Cells.bit(cell + index * steps[direction]);
          }
          found.add(new Line(mask));
        }
      }
    }
    lines = List.copyOf(found);
    masks = new long[lines.size()];
    for (int index = 0; index < masks.length; index++) {
      masks[index] = lines.get(index).mask();
    }
  }

  List<Line> lines() {
    return lines;
  }

  long[] lineMasks() {
    return masks.clone();
  }

  /** The cells that may be played next, in a game that is not over. */
  public long moves(long one, long other) {
    long taken = one | other;
    return (floor | taken >>> cols) & ~taken;
  }

  /**
   * The cell that a {@linkplain Board#choice choice} names among these marks, or 0 if it names no
   * move.
   */
  public int cellFor(int choice, long taken) {
    for (int cell : Cells.list(moves(taken, 0))) {
      if (board.choice(cell) == choice) {
        return cell;
      }
    }
    return 0;
  }

  /** Those of the marks that have an empty cell beneath them, where gravity forbids that. */
  public long floating(long taken) {
    return taken & ~(floor | taken >>> cols);
  }

  /** Why a cell of the board is no move, as in "is taken". */
  public String objection(int cell, long taken) {
    return (taken & Cells.bit(cell)) != 0 ? "is taken" : "has an empty cell beneath it";
  }

  /** Whether a game has ended: a line wins, and a board with no move left is a draw. */
  public boolean isOver(long one, long other) {
    return moves(one, other) == 0 || hasLine(one) || hasLine(other);
  }

  /** The moves with which the mover wins a game that is not over. */
  public long winningMoves(long mover, long other) {
    return completions(mover) & moves(mover, other);
  }

  /** The move with which the mover draws a game that is not over: the last, unless that wins. */
  public long drawingMove(long mover, long other) {
    long free = all & ~(mover | other);
    return (free & (free - 1)) == 0 ? free & ~completions(mover) : 0;
  }

  /**
   * Whether every way to go on ends in a draw: neither side has the room and the moves for a line.
   */
  public boolean isDead(long mover, long other) {
    int free = Long.bitCount(all & ~(mover | other));
    for (long mask : masks) {
      int missing = Long.bitCount(mask & ~(mover | other));
      if (((mask & other) == 0 && missing <= (free + 1) / 2)
          || ((mask & mover) == 0 && missing <= free / 2)) {
        return false;
      }
    }
    return true;
  }

  /** The lines that a side could complete with its next move. */
  public List<Line> threats(long own, long other) {
    long wins = winningMoves(own, other);
    List<Line> threats = new ArrayList<>();
    for (Line each : lines) {
      long gaps = each.mask() & ~own;
      if (Long.bitCount(gaps) == 1 && (gaps & wins) != 0) {
        threats.add(each);
      }
    }
    return List.copyOf(threats);
  }

  /** The moves that make two threats with different answers. */
  public long forks(long own, long other) {
    long forks = 0;
    for (long rest = moves(own, other); rest != 0; rest &= rest - 1) {
      long move = Long.lowestOneBit(rest);
      long answers = 0;
      for (long mask : masks) {
        answers |= (mask & move) != 0 && Long.bitCount(mask & ~own) == 2 ? mask : 0;
      }
      forks |= Long.bitCount(answers & moves(own | move, other)) > 1 ? move : 0;
    }
    return forks;
  }

  /**
   * The eight symmetries of a square board, the four of another, or the two that gravity leaves;
   * the identity first.
   */
  public List<Symmetry> symmetries() {
    int rows = board.rows();
    List<Symmetry> found = new ArrayList<>();
    for (int kind = 0; kind < (board.gravity() ? 2 : rows == cols ? 8 : 4); kind++) {
      found.add(new Symmetry(rows, cols, (kind & 4) != 0, (kind & 2) != 0, (kind & 1) != 0));
    }
    return List.copyOf(found);
  }

  /** Whether these marks fill a line. It takes a few shifts, however many lines there are. */
  public boolean hasLine(long marks) {
    for (int direction = 0; direction < steps.length; direction++) {
      long filled = starts[direction] & marks;
      for (int index = 1; index < line; index++) {
        filled &= marks >>> (index * steps[direction]);
      }
      if (filled != 0) {
        return true;
      }
    }
    return false;
  }

  /** The cells that would complete a line of these marks, whether they are free or not. */
  public long completions(long marks) {
    return masks.length <= FEW_LINES
        ? completionsByLine(marks)
        : line == 4 ? completionsOfFour(marks) : completionsByShifts(marks);
  }

  /** {@link #completionsByShifts} without its loops, for the solver of Connect Four. */
  private long completionsOfFour(long marks) {
    return (completionsOfFour(marks, 1, starts[0])
            | completionsOfFour(marks, cols, starts[1])
            | completionsOfFour(marks, cols + 1, starts[2])
            | completionsOfFour(marks, cols - 1, starts[3]))
        & ~marks;
  }

  private static long completionsOfFour(long first, int step, long starts) {
    long second = first >>> step;
    long third = second >>> step;
    long fourth = third >>> step;
    long front = starts & first & second;
    long back = starts & third & fourth;
    return (back & second)
        | ((back & first) | ((front & fourth) | (front & third) << step) << step) << step;
  }

  private long completionsByLine(long marks) {
    long cells = 0;
    for (long mask : masks) {
      long gaps = mask & ~marks;
      long others = gaps & (gaps - 1);
      // The shift spreads "there is another gap" over all bits, with no branch to mispredict.
      cells |= gaps & ~((others | -others) >> 63);
    }
    return cells;
  }

  private long completionsByShifts(long marks) {
    long cells = 0;
    for (int direction = 0; direction < steps.length; direction++) {
      int step = steps[direction];
      long noGap = starts[direction];
      long oneGap = 0;
      for (int index = 0; index < line; index++) {
        long held = marks >>> (index * step);
        oneGap = (oneGap & held) | (noGap & ~held);
        noGap &= held;
      }
      for (int index = 0; oneGap != 0 && index < line; index++) {
        cells |= oneGap << (index * step);
      }
    }
    return cells & ~marks;
  }
}
