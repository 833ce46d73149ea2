package dev.tactic.prolog.database;

import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.unification.TermHash;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A large predicate's clauses by the hash of one whole argument, such as a board. An open clause,
 * which has a variable in that argument, is in every bucket. When one comes or goes, the index is
 * stale and must be built anew.
 */
final class ArgumentIndex {
  /** With more, the buckets would be large and no use. */
  private static final int MOST_OPEN_CLAUSES = 8;

  private final int argument;
  private final Map<Integer, ClauseList> buckets = new HashMap<>();
  private final ClauseList open = new ClauseList();

  /** How many open clauses there are. {@link #open} is kept up only while they are few. */
  private int openCount;

  ArgumentIndex(int argument, List<ClauseEntry> entries) {
    this.argument = argument;
    for (ClauseEntry entry : entries) {
      if (!add(entry, true)) {
        openCount++;
        open.addLast(entry);
        if (!isUsable()) {
          buckets.clear();
        }
        buckets.values().forEach(bucket -> bucket.addLast(entry));
      }
    }
  }

  private boolean isUsable() {
    return openCount <= MOST_OPEN_CLAUSES;
  }

  @Nullable ClauseList find(int hash) {
    return isUsable() ? buckets.getOrDefault(hash, open) : null;
  }

  /** False, with nothing added, for an open clause. */
  boolean add(ClauseEntry entry, boolean last) {
    int hash = hash(entry);
    if (hash == TermHash.NOT_GROUND) {
      return false;
    } else if (isUsable()) {
      ClauseList bucket = buckets.computeIfAbsent(hash, unused -> openClauses());
      if (last) {
        bucket.addLast(entry);
      } else {
        bucket.addFirst(entry);
      }
    }
    return true;
  }

  private ClauseList openClauses() {
    ClauseList copy = new ClauseList();
    for (int i = open.start; i < open.end; i++) {
      copy.addLast(open.entries[i]);
    }
    return copy;
  }

  /** False for an open clause. */
  boolean noteErased(ClauseEntry entry) {
    int hash = hash(entry);
    ClauseList bucket = buckets.get(hash);
    if (bucket != null && bucket.alive == open.alive + 1) {
      buckets.remove(hash);
    } else if (bucket != null) {
      bucket.noteErased();
    }
    return hash != TermHash.NOT_GROUND;
  }

  /** Counts one more or one fewer open clause. False where that makes the index stale. */
  boolean absorbs(int change) {
    if (openCount + Math.min(change, 0) <= MOST_OPEN_CLAUSES) {
      return false;
    }
    openCount += change;
    return true;
  }

  private int hash(ClauseEntry entry) {
    return TermHash.ofGround(((Struct) entry.clause.head).arg(argument));
  }
}
