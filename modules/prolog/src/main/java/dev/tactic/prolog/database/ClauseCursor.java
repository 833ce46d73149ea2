package dev.tactic.prolog.database;

import dev.tactic.prolog.data.Compound;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.limits.LimitMeter;
import java.util.ArrayList;
import java.util.List;

/** Walks the clauses that a call with this head would try, as they are now. */
public final class ClauseCursor {
  private static final HeapTerm[] NO_ARGUMENTS = {};

  private final Predicate predicate;
  private final long key;
  private ClauseEntry[] entries;
  private int end;
  private long generation;
  private int index;

  public ClauseCursor(Database database, LimitMeter meter, Predicate predicate, HeapTerm head) {
    this.predicate = predicate;
    HeapTerm[] args = arguments(head);
    ClauseList list = predicate.candidates(args, meter);
    entries = list.entries;
    end = list.end;
    key = predicate.callKey(args);
    generation = database.generation;
    index = ClauseEntry.nextCandidate(entries, list.start, end, key, generation);
  }

  /** The arguments of a callable term. The array may be the term's own. */
  public static HeapTerm[] arguments(HeapTerm goal) {
    if (goal instanceof Compound compound) {
      return compound.args;
    }
    return goal instanceof Cons cell ? new HeapTerm[] {cell.head, cell.tail} : NO_ARGUMENTS;
  }

  public boolean hasNext() {
    return index < end;
  }

  public boolean hasSeveral() {
    return index < end && ClauseEntry.nextCandidate(entries, index + 1, end, key, generation) < end;
  }

  public ClauseEntry next() {
    ClauseEntry entry = entries[index];
    index = ClauseEntry.nextCandidate(entries, index + 1, end, key, generation);
    return entry;
  }

  /**
   * An action that returns to this place, once a snapshot has brought back the present clauses.
   * That may have replaced their entries, so those still alive are found again by their position.
   */
  public Runnable save() {
    List<ClauseEntry> alive = predicate.entries();
    List<ClauseEntry> rest = new ArrayList<>();
    int first = index;
    while (hasNext()) {
      rest.add(next());
    }
    index = first;
    int[] positions = new int[rest.size()];
    for (int i = 0, position = 0; i < positions.length; i++) {
      while (!rest.get(i).isErased() && alive.get(position) != rest.get(i)) {
        position++;
      }
      positions[i] = rest.get(i).isErased() ? -1 : position;
    }
    return () -> {
      List<ClauseEntry> restored = predicate.entries();
      entries = new ClauseEntry[positions.length];
      for (int i = 0; i < positions.length; i++) {
        boolean found = positions[i] >= 0 && positions[i] < restored.size();
        entries[i] = found ? restored.get(positions[i]) : rest.get(i);
      }
      index = 0;
      end = entries.length;
      generation = 0;
    };
  }
}
