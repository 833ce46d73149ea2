package dev.tactic.game;

/**
 * Decides whether the attacker can force a win where marks fall. {@link WinSearch} cannot: it
 * relies on a mark never harming its owner, and here a mark opens the cell above it.
 *
 * <p>Its one shortcut is the follow-up. With an even number of cells left, the side that waits can
 * answer each mark in the cell above it, and so get every second cell of each column, counted from
 * the top.
 */
final class DropSearch {
  private final Rules rules;
  private final NodeBudget effort;
  private final TranspositionTable table;
  private final long all;
  private final int cols;

  /** The top row, and every second one beneath it. */
  private final long upperRows;

  /** For each bit, a number below 64 that grows with the lines through its cell. */
  private final int[] centrality;

  /** For each number of marks on the board, room for the moves in their order. */
  private final int[][] orders;

  /** Likewise, for each of those moves the cells that would then complete a line. */
  private final long[][] completions;

  DropSearch(Board board, NodeBudget effort) {
    this.effort = effort;
    rules = board.rules();
    table = new TranspositionTable(board);
    all = board.all();
    cols = board.cols();
    orders = new int[board.cells()][cols];
    completions = new long[board.cells()][board.cells()];
    centrality = new int[board.cells()];
    upperRows =
        Cells.mask(Cells.list(all).stream().filter(cell -> board.row(cell) % 2 == 1).toList());
    board.lines().forEach(line -> line.cells().forEach(cell -> centrality[cell - 1]++));
  }

  /** Assumes that neither side has a line yet. */
  boolean attackerWins(long attacker, long defender, boolean attackerMoves) {
    long mover = attackerMoves ? attacker : defender;
    long waiter = attackerMoves ? defender : attacker;
    return rules.winningMoves(mover, waiter) != 0
        ? attackerMoves
        : succeeds(mover, waiter, rules.completions(waiter), attackerMoves) == attackerMoves;
  }

  /**
   * Whether the mover, who cannot win at once, gets what it wants: a win if it attacks, and else a
   * draw.
   */
  private boolean succeeds(long mover, long waiter, long waiterCompletions, boolean attacks) {
    effort.countNode();
    long free = all & ~(mover | waiter);
    long threats = waiterCompletions & free;
    long moves = rules.moves(mover, waiter);
    long forced = moves & threats;
    long safe = (forced == 0 ? moves : forced) & ~(threats << cols);
    if (free == 0) {
      return !attacks;
    }
    if (safe == 0 || (forced & (forced - 1)) != 0) {
      return false;
    }
    if (Long.bitCount(free) % 2 == 0 && isFollowedUp(mover, waiter, moves, threats, attacks)) {
      return false;
    }
    if ((safe & (safe - 1)) == 0) {
      return !succeeds(waiter, mover | safe, rules.completions(mover | safe), !attacks);
    }
    TranspositionTable.Key key = attacks ? table.key(mover, waiter) : table.key(waiter, mover);
    TranspositionTable.Result known = table.find(key, attacks);
    if (known != TranspositionTable.Result.UNKNOWN) {
      return (known == TranspositionTable.Result.ATTACKER_WINS) == attacks;
    }
    long nodesBefore = effort.nodes();
    int ply = Long.bitCount(mover | waiter);
    int[] order = orders[ply];
    boolean succeeds = false;
    for (int index = sort(safe, mover, free, ply) - 1; index >= 0 && !succeeds; index--) {
      int bit = order[index] & 63;
      succeeds = !succeeds(waiter, mover | 1L << bit, completions[ply][bit], !attacks);
    }
    table.store(key, attacks, succeeds == attacks, effort.nodes() - nodesBefore);
    return succeeds;
  }

  /**
   * Whether the follow-up alone defeats the mover. The columns with an odd number of free cells
   * come in pairs, and the mover is granted the lowest free cell of each.
   */
  private boolean isFollowedUp(long mover, long waiter, long moves, long threats, boolean attacks) {
    long free = all & ~(mover | waiter);
    long claimed = free & upperRows & ~moves;
    // The game is over before it gets above a cell with which the waiter wins.
    long beyond = (threats & claimed) >>> cols;
    beyond |= beyond >>> (2 * cols);
    beyond |= beyond >>> (4 * cols);
    return (attacks || rules.hasLine(waiter | claimed))
        && !rules.hasLine(mover | (free & ~claimed & ~beyond));
  }

  /**
   * Puts the moves in order, those that leave most cells to win in last, each in its low six bits.
   * Returns their number.
   */
  private int sort(long moves, long mover, long free, int ply) {
    int[] order = orders[ply];
    int count = 0;
    for (long rest = moves; rest != 0; rest &= rest - 1) {
      int bit = Long.numberOfTrailingZeros(rest);
      completions[ply][bit] = rules.completions(mover | 1L << bit);
      int entry = Long.bitCount(completions[ply][bit] & free) << 12 | centrality[bit] << 6 | bit;
      int at = count++;
      for (; at > 0 && order[at - 1] > entry; at--) {
        order[at] = order[at - 1];
      }
      order[at] = entry;
    }
    return count;
  }
}
