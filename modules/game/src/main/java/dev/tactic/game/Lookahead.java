package dev.tactic.game;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A search of a few plies with alpha-beta pruning, which scores a board by the marks on its open
 * lines. It is an opponent and a guide, and proves nothing. It serves one thread.
 */
public final class Lookahead {
  /** Above any score for marks. A win that comes sooner scores higher still. */
  private static final int WIN = 1 << 28;

  /** Of more moves than this, only the most promising are searched. */
  private static final int MOST_MOVES = 9;

  private final Rules rules;

  /** For each bit, the lines through its cell. */
  private final long[][] linesThrough;

  public Lookahead(Board board) {
    rules = board.rules();
    linesThrough = new long[board.cells()][];
    for (int cell = 1; cell <= board.cells(); cell++) {
      long bit = Cells.bit(cell);
      linesThrough[cell - 1] =
          Arrays.stream(board.lineMasks()).filter(line -> (line & bit) != 0).toArray();
    }
  }

  /** The best of some moves in an open position, with all that tie. */
  public List<Integer> best(Position position, long moves, int plies) {
    List<Integer> best = new ArrayList<>();
    int highest = -2 * WIN;
    for (long move : ordered(moves, position.mine(), position.theirs())) {
      int cell = (int) (move & 63) + 1;
      int score = score(position, cell, plies, highest - 1, 2 * WIN);
      if (score > highest) {
        best.clear();
        highest = score;
      }
      if (score == highest) {
        best.add(cell);
      }
    }
    return best;
  }

  /**
   * What a move forces within these plies, itself included: a win, a loss, or for neither a draw.
   */
  public Value outcome(Position position, int cell, int plies) {
    if (score(position, cell, plies, WIN - 1, WIN) >= WIN) {
      return Value.WIN;
    }
    return score(position, cell, plies, -WIN, 1 - WIN) <= -WIN ? Value.LOSS : Value.DRAW;
  }

  private int score(Position position, int cell, int plies, int alpha, int beta) {
    long mine = position.mine() | Cells.bit(cell);
    return rules.hasLine(mine)
        ? WIN + plies
        : -search(
            position.theirs(),
            mine,
            -gain(cell - 1, position.mine(), position.theirs()),
            plies - 1,
            -beta,
            -alpha);
  }

  /** Negamax, where the moves so far have gained the mover this much. */
  private int search(long mover, long waiter, int gained, int plies, int alpha, int beta) {
    long moves = rules.moves(mover, waiter);
    if (plies == 0 || moves == 0) {
      return moves == 0 ? 0 : gained;
    }
    if (rules.winningMoves(mover, waiter) != 0) {
      return WIN + plies;
    }
    long forced = plies > 1 ? rules.winningMoves(waiter, mover) : 0;
    int best = -2 * WIN;
    for (long move : ordered(forced == 0 ? moves : forced, mover, waiter)) {
      int gain = (int) -(move >> 6);
      best =
          Math.max(
              best,
              -search(
                  waiter,
                  mover | 1L << (move & 63),
                  -gained - gain,
                  plies - 1,
                  -beta,
                  -Math.max(alpha, best)));
      if (best >= beta) {
        break;
      }
    }
    return best;
  }

  /**
   * The moves that gain most, first. Each has its bit's number in the low six bits, and its gain
   * negated above.
   */
  private long[] ordered(long moves, long mover, long waiter) {
    long[] order = new long[Long.bitCount(moves)];
    int count = 0;
    for (long rest = moves; rest != 0; rest &= rest - 1) {
      int bit = Long.numberOfTrailingZeros(rest);
      order[count++] = (long) -gain(bit, mover, waiter) << 6 | bit;
    }
    Arrays.sort(order);
    return count > MOST_MOVES ? Arrays.copyOf(order, MOST_MOVES) : order;
  }

  /** What a mark adds to the mover's lines, and takes from the waiter's. */
  private int gain(int bit, long mover, long waiter) {
    int gain = 0;
    for (long line : linesThrough[bit]) {
      int own = Long.bitCount(line & mover);
      int other = Long.bitCount(line & waiter);
      gain += (other == 0 ? worth(own + 1) - worth(own) : 0) + (own == 0 ? worth(other) : 0);
    }
    return gain;
  }

  /** An open line is worth four times as much with each further mark. */
  private static int worth(int marks) {
    return (1 << (2 * marks)) >> 2;
  }
}
