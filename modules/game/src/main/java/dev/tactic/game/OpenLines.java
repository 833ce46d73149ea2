package dev.tactic.game;

/**
 * The lines that one side can still fill, and the threats that they offer. One instance is reused
 * for position after position. It assumes that no line lacks just one mark.
 */
final class OpenLines {
  private final long[] lines;

  /** The empty cells of each open line. */
  private final long[] gaps;

  /** For each of {@link #threats}, the cells where a mark there would threaten to win. */
  private final long[] answers;

  private int count;
  private long covered;
  private long threats;
  private long forks;

  OpenLines(Board board) {
    lines = board.lineMasks();
    gaps = new long[lines.length];
    answers = new long[board.cells()];
  }

  void survey(long own, long other) {
    count = 0;
    covered = 0;
    threats = 0;
    forks = 0;
    for (long line : lines) {
      if ((line & other) == 0) {
        long gap = line & ~own;
        gaps[count++] = gap;
        covered |= line;
        if (Long.bitCount(gap) == 2) {
          addThreat(Long.lowestOneBit(gap), gap & (gap - 1));
          addThreat(gap & (gap - 1), Long.lowestOneBit(gap));
        }
      }
    }
  }

  private void addThreat(long cell, long answer) {
    int bit = Long.numberOfTrailingZeros(cell);
    answers[bit] = (threats & cell) == 0 ? answer : answers[bit] | answer;
    threats |= cell;
    if (answers[bit] != answer) {
      forks |= cell;
    }
  }

  int count() {
    return count;
  }

  long gap(int index) {
    return gaps[index];
  }

  /** The cells, marked or not, that lie on an open line. */
  long covered() {
    return covered;
  }

  /** The cells where a mark would threaten to win. */
  long threats() {
    return threats;
  }

  /** The cells where a mark would threaten to win in two places. */
  long forks() {
    return forks;
  }

  /** The cells where the other side's mark would spoil every fork: all of them if there is none. */
  long parries() {
    long parries = -1;
    for (long rest = forks; rest != 0; rest &= rest - 1) {
      long ends = answers[Long.numberOfTrailingZeros(rest)];
      parries &= Long.lowestOneBit(rest) | (Long.bitCount(ends) == 2 ? ends : 0);
    }
    return parries;
  }
}
