package dev.tactic.analysis.proof;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The positions of one ply at which the seat is to move, each with a state, in the order in which
 * they were first reached. Two entries merge only if position and state are both equal.
 *
 * <p>An entry's marks take 8 bytes on boards of up to 32 cells, and else 16. While the layer is
 * filled, its table adds up to 12 and 8 bytes; afterwards the link to its children adds 4. A layer
 * with several states adds 4 more.
 */
final class Layer {
  private static final int MOST_ENTRIES = 1 << 28;

  /** Ints to an entry: the low halves of both masks, then on a wide board the high halves. */
  private final int width;

  private final PagedIntList marks = new PagedIntList();
  private final List<SeatState> states = new ArrayList<>();

  /** Empty while there is one state. */
  private final PagedIntList stateNumbers = new PagedIntList();

  /** For each entry that was visited, how many entries the next layer had by then. */
  private final PagedIntList firstChildren = new PagedIntList();

  private final BitSet byChance = new BitSet();
  private Map<SeatState, Integer> numbers = new HashMap<>();

  /**
   * Open addressing, at most three quarters full. A slot is 0, or an entry's index plus one under
   * {@link #indexMask}, with bits of its hash above, which settle most comparisons.
   */
  private int[] table = new int[64];

  private int indexMask = 127;
  private int size;

  private final long[] hashes = new long[Long.SIZE];

  @SuppressWarnings("UnusedVariable") // Storing the sum keeps the compiler from dropping the reads.
  private int readAhead;

  Layer(boolean wide) {
    width = wide ? 4 : 2;
  }

  /** The number by which {@link #add} knows a state. */
  int number(SeatState state) {
    Integer known = numbers.putIfAbsent(state, states.size());
    if (known != null) {
      return known;
    }
    states.add(state);
    while (states.size() > 1 && stateNumbers.size() < size) {
      stateNumbers.add(0);
    }
    return states.size() - 1;
  }

  /** Adds the position after each of the opponent's replies, lowest cell first. */
  void addReplies(long mine, long theirs, long replies, int state) {
    // Reading ahead lets the cache misses of all the replies overlap.
    int count = 0;
    int read = 0;
    for (long rest = replies; rest != 0; rest &= rest - 1) {
      hashes[count] = hash(mine, theirs | (rest & -rest), state);
      read += table[slot(hashes[count++])];
    }
    for (int reply = 0; size > 0 && reply < count; reply++) {
      int held = table[slot(hashes[reply])];
      boolean likely = ((held ^ (int) hashes[reply]) & ~indexMask) == 0 && held != 0;
      read += marks.get(likely ? ((held & indexMask) - 1) * width : 0);
    }
    readAhead = read;
    count = 0;
    for (long rest = replies; rest != 0; rest &= rest - 1) {
      add(mine, theirs | (rest & -rest), state, hashes[count++]);
    }
  }

  void add(long mine, long theirs, int state) {
    add(mine, theirs, state, hash(mine, theirs, state));
  }

  private void add(long mine, long theirs, int state, long hash) {
    int tag = (int) hash & ~indexMask;
    int slot = slot(hash);
    for (int held = table[slot]; held != 0; held = table[slot]) {
      if ((held & ~indexMask) == tag) {
        int index = (held & indexMask) - 1;
        if (mine(index) == mine && theirs(index) == theirs && stateNumber(index) == state) {
          return;
        }
      }
      slot = slot + 1 == table.length ? 0 : slot + 1;
    }
    marks.add((int) mine);
    marks.add((int) theirs);
    if (width == 4) {
      marks.add((int) (mine >>> 32));
      marks.add((int) (theirs >>> 32));
    }
    if (states.size() > 1) {
      stateNumbers.add(state);
    }
    table[slot] = tag | ++size;
    if (size > table.length / 4 * 3) {
      grow();
    }
  }

  private void grow() {
    if (size > MOST_ENTRIES) {
      throw new OutOfMemoryError("Too many positions in one ply");
    }
    // The entries rebuild the table, so the old one can go before the new one is made.
    table = new int[0];
    table = new int[(width == 2 ? 3 : 2) * size];
    indexMask = -1 >>> Integer.numberOfLeadingZeros(table.length);
    for (int index = 0; index < size; index++) {
      long hash = hash(mine(index), theirs(index), stateNumber(index));
      int slot = slot(hash);
      while (table[slot] != 0) {
        slot = slot + 1 == table.length ? 0 : slot + 1;
      }
      table[slot] = ((int) hash & ~indexMask) | (index + 1);
    }
  }

  private static long hash(long mine, long theirs, int state) {
    long bits = mine * 0x9E3779B97F4A7C15L;
    bits = (bits ^ (bits >>> 32) ^ theirs) * 0xBF58476D1CE4E5B9L + state;
    return (bits ^ (bits >>> 31)) * 0x94D049BB133111EBL;
  }

  private int slot(long hash) {
    return (int) (((hash >>> 32) * table.length) >>> 32);
  }

  /** Ends the filling, and frees what only that needed. */
  void seal() {
    table = new int[0];
    numbers = Map.of();
  }

  int size() {
    return size;
  }

  long mine(int index) {
    return mask(index * width);
  }

  long theirs(int index) {
    return mask(index * width + 1);
  }

  private long mask(int at) {
    long low = marks.get(at) & 0xFFFF_FFFFL;
    return width == 2 ? low : low | (long) marks.get(at + 2) << 32;
  }

  SeatState state(int index) {
    return states.get(stateNumber(index));
  }

  private int stateNumber(int index) {
    return states.size() > 1 ? stateNumbers.get(index) : 0;
  }

  boolean hasSeveralStates() {
    return states.size() > 1;
  }

  /** How many different boards the entries have. */
  int boards() {
    if (states.size() <= 1) {
      return size;
    }
    Layer boards = new Layer(width == 4);
    for (int index = 0; index < size; index++) {
      boards.add(mine(index), theirs(index), 0);
    }
    return boards.size;
  }

  /** Notes the visit to the next entry, before its children are added to the next layer. */
  void visit(int firstChild) {
    firstChildren.add(firstChild);
  }

  /** The entry from which one of the next layer was first reached. */
  int parentOf(int child) {
    int low = 0;
    int high = firstChildren.size() - 1;
    while (low < high) {
      int middle = (low + high + 1) >>> 1;
      if (firstChildren.get(middle) <= child) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }

  void noteChance(int index) {
    byChance.set(index);
  }

  /** Whether the move at an entry drew a random number or read the clock. */
  boolean byChance(int index) {
    return byChance.get(index);
  }
}
