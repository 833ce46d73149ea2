package dev.tactic.prolog.database;

import dev.tactic.prolog.unification.TermHash;
import org.jspecify.annotations.Nullable;

/** A clause as one engine holds it: when it was erased, and its code, compiled on first use. */
public final class ClauseEntry {
  static final long ALIVE = Long.MAX_VALUE;

  public final Clause clause;
  public final Predicate predicate;
  final long key;
  final long mask;

  /** The first generation that no longer sees this clause. */
  long erasedAt = ALIVE;

  /** Null until compiled; the fields below are valid while it is not. */
  public @Nullable Code body;

  @SuppressWarnings("NullAway.Init") // Set with the body.
  public Code head;

  public int slotCount;

  /** The number that equal clauses share, and who gave it. */
  public int number;

  public @Nullable Object numberedBy;

  /** The extra inferences that a large clause costs. */
  public int surcharge;

  ClauseEntry(Clause clause, Predicate predicate) {
    this.clause = clause;
    this.predicate = predicate;
    this.key = clause.key;
    this.mask = TermHash.knownParts(key);
  }

  public Clause clause() {
    return clause;
  }

  /** The {@link TermHash#key} that an argument must have if it is bound, or 0 for any. */
  public int key(int argument) {
    return argument < Clause.KEY_ARGUMENTS
        ? (int) ((key >>> (argument * TermHash.KEY_BITS)) & TermHash.KEY_MASK)
        : 0;
  }

  public boolean isErased() {
    return erasedAt != ALIVE;
  }

  /**
   * The first index from {@code index} whose clause a call sees and might match, or {@code end}.
   */
  public static int nextCandidate(
      ClauseEntry[] entries, int index, int end, long key, long generation) {
    long mask = TermHash.knownParts(key);
    for (; index < end; index++) {
      ClauseEntry entry = entries[index];
      if (((entry.key ^ key) & entry.mask & mask) == 0 && entry.erasedAt > generation) {
        break;
      }
    }
    return index;
  }
}
