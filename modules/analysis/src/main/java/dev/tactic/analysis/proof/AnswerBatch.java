package dev.tactic.analysis.proof;

import dev.tactic.players.MoveFailure;
import org.jspecify.annotations.Nullable;

/** A seat's answers for a run of a layer's entries. One worker at a time fills it, in order. */
final class AnswerBatch {
  static final int MOST_ENTRIES = 2048;

  final long[] cells = new long[MOST_ENTRIES];
  final int[] fired = new int[MOST_ENTRIES];
  final long[] work = new long[MOST_ENTRIES];
  final @Nullable Outcomes[] outcomes = new Outcomes[MOST_ENTRIES];
  int from;
  int size;
  int filled;

  /** Whether the last answer ends the walk, so that no later entry need be asked. */
  boolean isLast;

  private long totalWork;
  private long totalBytes;

  void assign(int from, int size) {
    this.from = from;
    this.size = size;
    filled = 0;
    totalWork = 0;
    totalBytes = 0;
    isLast = false;
  }

  boolean wantsMore() {
    return filled < size && !isLast;
  }

  /**
   * Asks about the next entry.
   *
   * @param rationed whether others run meanwhile; a lack of memory or an interruption may then be
   *     their doing, and does not count as an answer
   * @return whether there was an answer
   */
  boolean ask(
      Layer layer, SeatWorker worker, CompilerAudit audit, boolean rationed, SeatBudget left) {
    int index = from + filled;
    Outcomes found =
        worker.ask(
            layer.mine(index), layer.theirs(index), layer.state(index), audit.covers(layer, index));
    MoveFailure limit = found == null ? null : found.limit;
    if (rationed && limit != null && limit.kind() != MoveFailure.Kind.INFERENCE_LIMIT) {
      return false;
    }
    cells[filled] = worker.cells;
    fired[filled] = worker.fired;
    work[filled] = worker.work;
    outcomes[filled++] = found;
    totalWork += worker.work;
    totalBytes += found == null ? 0 : found.bytes;
    isLast = limit != null || left.isExceededBy(totalWork, totalBytes);
    return true;
  }
}
