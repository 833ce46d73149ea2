package dev.tactic.plancompiler.circuit;

import dev.tactic.game.Board;
import dev.tactic.plancompiler.formula.CellPattern;
import java.util.Arrays;
import java.util.List;

/**
 * Matches up to 64 patterns at once. The board is cut into chunks of four cells. For each of the 81
 * ways to fill a chunk, the table holds the patterns that have nothing against it, one bit each:
 *
 * <pre>
 *   matches = table[cells 1-4] &amp; table[cells 5-8] &amp; table[cells 9-12] &amp; ...
 * </pre>
 *
 * A handful of patterns is tested one by one instead, which keeps the tables in the cache.
 */
final class PatternTable {
  private static final int CHUNK = 4;
  private static final int FILLINGS = 3 * 3 * 3 * 3;
  private static final int HANDFUL = 24;

  /** Four bits, read as a number in base 3. */
  private static final int[] TERNARY = {0, 1, 3, 4, 9, 10, 12, 13, 27, 28, 30, 31, 36, 37, 39, 40};

  private final boolean direct;

  /** The three masks of each pattern, or the table. */
  private final long[] data;

  PatternTable(Board board, List<CellPattern> patterns) {
    direct = patterns.size() <= HANDFUL;
    data = direct ? masks(patterns) : table(chunks(board), patterns);
  }

  static int chunks(Board board) {
    return (board.cells() + CHUNK - 1) / CHUNK;
  }

  static int entry(int chunk, long mine, long theirs) {
    int shift = chunk * CHUNK;
    return chunk * FILLINGS
        + TERNARY[(int) (mine >>> shift) & 15]
        + 2 * TERNARY[(int) (theirs >>> shift) & 15];
  }

  /** Bit n is set where pattern n matches. */
  long matches(Evaluation frame) {
    long[] words = data;
    if (direct) {
      long matches = 0;
      for (int at = words.length - 3; at >= 0; at -= 3) {
        long against =
            (words[at] & frame.mine)
                | (words[at + 1] & frame.theirs)
                | (words[at + 2] & frame.empty);
        // Only zero loses its sign bit to neither side; a branch here would be unpredictable.
        matches = matches << 1 | (~against & (against - 1)) >>> 63;
      }
      return matches;
    }
    long matches = -1;
    for (int entry : frame.entries) {
      matches &= words[entry];
    }
    return matches;
  }

  int size() {
    return data.length;
  }

  private static long[] masks(List<CellPattern> patterns) {
    long[] masks = new long[3 * patterns.size()];
    for (int index = 0; index < patterns.size(); index++) {
      masks[3 * index] = patterns.get(index).notMine();
      masks[3 * index + 1] = patterns.get(index).notTheirs();
      masks[3 * index + 2] = patterns.get(index).notEmpty();
    }
    return masks;
  }

  private static long[] table(int chunks, List<CellPattern> patterns) {
    long[] table = new long[chunks * FILLINGS];
    Arrays.fill(table, -1L >>> (Long.SIZE - patterns.size()));
    for (int bit = 0; bit < chunks * CHUNK; bit++) {
      int power = TERNARY[1 << (bit % CHUNK)];
      // By the cell's digit: the patterns against its being empty, mine and theirs.
      long[] against = new long[3];
      for (int index = 0; index < patterns.size(); index++) {
        against[0] |= (patterns.get(index).notEmpty() >>> bit & 1) << index;
        against[1] |= (patterns.get(index).notMine() >>> bit & 1) << index;
        against[2] |= (patterns.get(index).notTheirs() >>> bit & 1) << index;
      }
      for (int filling = 0; filling < FILLINGS; filling++) {
        table[bit / CHUNK * FILLINGS + filling] &= ~against[filling / power % 3];
      }
    }
    return table;
  }
}
