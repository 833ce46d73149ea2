package dev.tactic.prolog.memo;

import dev.tactic.prolog.database.Database;
import dev.tactic.prolog.database.Predicate;
import java.util.ArrayList;
import java.util.List;

/**
 * The dynamic predicates that calls have been seen to read or change.
 *
 * @param ordered a bit for each whose order of clauses a call could tell, by having several to try
 */
record Reads(List<Predicate> predicates, long ordered) {
  static final Reads NONE = new Reads(List.of(), 0);

  boolean isOrdered(int index) {
    return (ordered >>> index & 1) != 0;
  }

  /** Whether these cover all that was read since the database's clock showed this. */
  boolean cover(Database database, long clock) {
    for (int i = 0; i < database.everRead.size(); i++) {
      Predicate read = database.everRead.get(i);
      if (read.lastRead >= clock) {
        int index = predicates.indexOf(read);
        if (index < 0 || (read.lastOrderedRead >= clock && !isOrdered(index))) {
          return false;
        }
      }
    }
    return true;
  }

  /** These, and all that was read since then. */
  Reads with(Database database, long clock) {
    List<Predicate> all = new ArrayList<>(predicates);
    for (Predicate read : database.everRead) {
      if (read.lastRead >= clock && !all.contains(read)) {
        all.add(read);
      }
    }
    return new Reads(all, ordered | new Reads(all, 0).orderedSince(clock));
  }

  /** The bits of those whose order was read since then. */
  long orderedSince(long clock) {
    long bits = 0;
    for (int i = 0; i < predicates.size(); i++) {
      bits |= predicates.get(i).lastOrderedRead >= clock ? 1L << i : 0;
    }
    return bits;
  }

  /** Tells the database of reads that were not really made. */
  void repeat(Database database, long inOrder) {
    for (int i = 0; i < predicates.size(); i++) {
      database.noteRead(predicates.get(i));
      if ((inOrder >>> i & 1) != 0) {
        database.noteOrderedRead(predicates.get(i));
      }
    }
  }
}
