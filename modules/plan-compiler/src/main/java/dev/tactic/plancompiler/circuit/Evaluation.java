package dev.tactic.plancompiler.circuit;

import dev.tactic.game.Board;

/** One thread's view of one position at a time, and the values already computed for it. */
public final class Evaluation {
  private final long all;

  /**
   * Two longs for each slot: the number of the position that it was computed for, and the value.
   */
  private final long[] memory;

  private long position;

  long mine;
  long theirs;
  long empty;

  /** For each chunk of cells, the place of its marks in a {@link PatternTable}. */
  final int[] entries;

  public Evaluation(Board board, int slots) {
    all = board.all();
    memory = new long[2 * slots];
    entries = new int[PatternTable.chunks(board)];
  }

  /** Turns to a position. Nothing is forgotten if it is the present one. */
  public void show(long myMarks, long theirMarks) {
    if (myMarks == mine && theirMarks == theirs && position != 0) {
      return;
    }
    position++;
    mine = myMarks;
    theirs = theirMarks;
    empty = all & ~(myMarks | theirMarks);
    for (int chunk = 0; chunk < entries.length; chunk++) {
      entries[chunk] = PatternTable.entry(chunk, myMarks, theirMarks);
    }
  }

  public long value(Node node) {
    int at = 2 * node.slot;
    if (memory[at] != position) {
      memory[at + 1] = node.compute(this);
      memory[at] = position;
    }
    return memory[at + 1];
  }

  int slots() {
    return memory.length / 2;
  }
}
