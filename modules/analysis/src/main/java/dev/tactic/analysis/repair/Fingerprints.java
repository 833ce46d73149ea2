package dev.tactic.analysis.repair;

/**
 * A set of positions in eight bytes each. Two positions may share a fingerprint on a large board.
 * That could only hide a fault from the search, and the verifier has the last word.
 */
final class Fingerprints {
  private static final int MOST_SLOTS = 1 << 27;

  /** Open addressing; 0 is a free slot. The length is a power of two. */
  private long[] slots = new long[1 << 10];

  private int size;

  boolean contains(long mine, long theirs) {
    return slots[slotOf(fingerprint(mine, theirs))] != 0;
  }

  /** Returns whether the position is new. */
  boolean add(long mine, long theirs) {
    long fingerprint = fingerprint(mine, theirs);
    int slot = slotOf(fingerprint);
    if (slots[slot] != 0) {
      return false;
    }
    slots[slot] = fingerprint;
    if (++size > slots.length - slots.length / 8) {
      grow();
    }
    return true;
  }

  private void grow() {
    long[] old = slots;
    try {
      if (old.length == MOST_SLOTS) {
        throw new RepairLimit("its games pass through more than " + size + " positions");
      }
      slots = new long[2 * old.length];
    } catch (OutOfMemoryError full) {
      throw new RepairLimit(
          "memory ran out after " + size + " positions; give Java more with -Xmx");
    }
    for (long fingerprint : old) {
      if (fingerprint != 0) {
        slots[slotOf(fingerprint)] = fingerprint;
      }
    }
  }

  private int slotOf(long fingerprint) {
    int slot = (int) (fingerprint >>> 32) & (slots.length - 1);
    while (slots[slot] != 0 && slots[slot] != fingerprint) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private static long fingerprint(long mine, long theirs) {
    long bits = (mine + 1) * 0x9E3779B97F4A7C15L;
    bits = ((bits ^ (bits >>> 29)) + theirs) * 0xBF58476D1CE4E5B9L;
    return (bits ^ (bits >>> 31)) * 0x94D049BB133111EBL | 1;
  }
}
