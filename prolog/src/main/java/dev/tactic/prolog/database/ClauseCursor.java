package dev.tactic.prolog.database;

import dev.tactic.prolog.data.Compound;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.limits.LimitMeter;

/** Walks the clauses that a call with this head would try, as they are now. */
public final class ClauseCursor {
  private static final HeapTerm[] NO_ARGUMENTS = {};

  private final ClauseEntry[] entries;
  private final int end;
  private final long key;

  private final long generation;
  private int index;

  public ClauseCursor(Database database, LimitMeter meter, Predicate predicate, HeapTerm head) {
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

  public ClauseEntry next() {
    ClauseEntry entry = entries[index];
    index = ClauseEntry.nextCandidate(entries, index + 1, end, key, generation);
    return entry;
  }
}
