package dev.tactic.prolog.database;

/**
 * Clauses in order. A call remembers the array and its end, and a place in an array is written only
 * once, so clauses that are added later stay out of its view.
 */
public final class ClauseList {
  private static final ClauseEntry[] NONE = {};

  public ClauseEntry[] entries = NONE;

  /** The first entry that is alive, or {@link #end}. */
  public int start;

  public int end;
  int alive;

  /** The lowest place that has been written. */
  private int floor;

  void addLast(ClauseEntry entry) {
    if (end == entries.length) {
      rebuild(0, alive + 2);
    }
    entries[end++] = entry;
    alive++;
  }

  void addFirst(ClauseEntry entry) {
    long erasedAtFront = (long) start - floor;
    if (floor == 0 || erasedAtFront * erasedAtFront > alive) {
      rebuild(alive / 2 + 4, 0);
    }
    start = --floor;
    entries[start] = entry;
    alive++;
  }

  /** Takes note that one of the entries was erased. */
  void noteErased() {
    alive--;
    while (start < end && entries[start].isErased()) {
      start++;
    }
    if (end - floor > 2 * alive + 32) {
      compact();
    }
  }

  void compact() {
    if (end - floor > alive) {
      rebuild(0, alive / 2);
    }
  }

  private void rebuild(int roomBefore, int roomAfter) {
    ClauseEntry[] kept = new ClauseEntry[roomBefore + alive + roomAfter];
    int count = roomBefore;
    for (int i = start; i < end; i++) {
      if (!entries[i].isErased()) {
        kept[count++] = entries[i];
      }
    }
    entries = kept;
    floor = roomBefore;
    start = roomBefore;
    end = count;
  }
}
