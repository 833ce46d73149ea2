package dev.tactic.prolog.database;

import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.unification.TermHash;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A large predicate's clauses by the hash of one whole argument, such as a board. */
final class ArgumentIndex {
  private final int argument;
  private final Map<Integer, ClauseList> buckets = new HashMap<>();
  private final ClauseList none = new ClauseList();

  /** While any clause has a variable in this argument, the index cannot be used. */
  private int openClauses;

  ArgumentIndex(int argument, ClauseList clauses) {
    this.argument = argument;
    for (int i = clauses.start; i < clauses.end; i++) {
      if (!clauses.entries[i].isErased()) {
        add(clauses.entries[i], true);
      }
    }
  }

  @Nullable ClauseList find(int hash) {
    return openClauses > 0 ? null : buckets.getOrDefault(hash, none);
  }

  void add(ClauseEntry entry, boolean last) {
    int hash = hash(entry);
    if (hash == TermHash.NOT_GROUND) {
      openClauses++;
      return;
    }
    ClauseList bucket = buckets.computeIfAbsent(hash, unused -> new ClauseList());
    if (last) {
      bucket.addLast(entry);
    } else {
      bucket.addFirst(entry);
    }
  }

  void noteErased(ClauseEntry entry) {
    int hash = hash(entry);
    ClauseList bucket = buckets.get(hash);
    if (bucket == null) {
      openClauses--;
    } else if (bucket.alive == 1) {
      buckets.remove(hash);
    } else {
      bucket.noteErased();
    }
  }

  private int hash(ClauseEntry entry) {
    return TermHash.ofGround(((Struct) entry.clause.head).arg(argument));
  }
}
