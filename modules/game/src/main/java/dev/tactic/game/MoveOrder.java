package dev.tactic.game;

import java.util.Arrays;

/**
 * Chooses which moves a search tries, and in what order: threats and cells on many nearly full
 * lines come first, and the attacker cares twice as much for its own lines as for the defender's.
 */
final class MoveOrder {
  /** What a move gains in the order by threatening to win, which leaves just one answer. */
  private static final int THREAT_BONUS = BlockingDefence.WHOLE / 8;

  private final int[] scores;

  /** For each cell, the cells that lie on every open line through it. */
  private final long[] companions;

  MoveOrder(Board board) {
    scores = new int[board.cells()];
    companions = new long[board.cells()];
  }

  /** The moves as single bits, the most promising first, without those that another outdoes. */
  long[] of(long candidates, OpenLines attacker, OpenLines defender, boolean attackerMoves) {
    Arrays.fill(scores, 0);
    Arrays.fill(companions, -1);
    score(attacker, attackerMoves ? 2 : 1);
    score(defender, 1);
    long threats = (attackerMoves ? attacker : defender).threats();
    long kept = candidates;
    long[] moves = new long[Long.bitCount(candidates)];
    int count = 0;
    for (long rest = candidates; rest != 0; rest &= rest - 1) {
      int bit = Long.numberOfTrailingZeros(rest);
      // A cell that serves and blocks every line that this one does is at least as good.
      if ((companions[bit] & kept & ~(1L << bit)) != 0) {
        kept &= ~(1L << bit);
      } else {
        int score = scores[bit] + ((threats >>> bit & 1) != 0 ? THREAT_BONUS : 0);
        moves[count++] = -(long) score * Long.SIZE + bit;
      }
    }
    moves = Arrays.copyOf(moves, count);
    Arrays.sort(moves);
    for (int index = 0; index < count; index++) {
      moves[index] = 1L << (moves[index] & (Long.SIZE - 1));
    }
    return moves;
  }

  private void score(OpenLines lines, int factor) {
    for (int index = 0; index < lines.count(); index++) {
      long gap = lines.gap(index);
      int weight = factor * BlockingDefence.weight(gap);
      for (long rest = gap; rest != 0; rest &= rest - 1) {
        int bit = Long.numberOfTrailingZeros(rest);
        scores[bit] += weight;
        companions[bit] &= gap;
      }
    }
  }
}
