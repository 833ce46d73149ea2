package dev.tactic.prolog.memo;

import dev.tactic.prolog.database.Clause;
import dev.tactic.prolog.database.ClauseEntry;
import dev.tactic.prolog.database.Database;
import dev.tactic.prolog.database.Predicate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * What a search has done to one dynamic predicate. A clause that was retracted and asserted again
 * has moved, so it is both removed and added.
 */
final class NetChange {
  static final NetChange[] NONE = {};

  /** Of the predicate, among the call's {@link Reads}. */
  private final int index;

  /** Where the removed clauses stood, and their numbers. */
  private final int[] places;

  private final int[] numbers;

  private final List<Clause> front = new ArrayList<>();
  private final List<Clause> back = new ArrayList<>();

  private NetChange(int index, DynamicStates.State before, DynamicStates.State after) {
    this.index = index;
    List<ClauseEntry> kept = new ArrayList<>();
    int[] erased = new int[before.numbers.length];
    int count = 0;
    for (int place = 0; place < erased.length; place++) {
      if (before.entries.get(place).isErased()) {
        erased[count++] = place;
      } else {
        kept.add(before.entries.get(place));
      }
    }
    places = Arrays.copyOf(erased, count);
    numbers = new int[count];
    Arrays.setAll(numbers, at -> before.numbers[places[at]]);
    int firstKept = kept.isEmpty() ? 0 : after.entries.indexOf(kept.get(0));
    for (int place = firstKept - 1; place >= 0; place--) {
      front.add(after.entries.get(place).clause);
    }
    for (int place = firstKept + kept.size(); place < after.entries.size(); place++) {
      back.add(after.entries.get(place).clause);
    }
  }

  /** The changes between two states, of which the second is the present one. */
  static NetChange[] between(DynamicStates.State[] before, DynamicStates.State[] after) {
    List<NetChange> changes = new ArrayList<>();
    for (int i = 0; i < before.length; i++) {
      if (!before[i].entries.equals(after[i].entries)) {
        changes.add(new NetChange(i, before[i], after[i]));
      }
    }
    return changes.toArray(NONE);
  }

  long bytes() {
    long bytes = 160 + 8L * places.length;
    for (List<Clause> added : List.of(front, back)) {
      for (Clause clause : added) {
        bytes += clause.bytes() / 2;
      }
    }
    return bytes;
  }

  /**
   * Makes the change again. Where the order is no part of the key, the clauses may stand elsewhere.
   */
  void apply(Database database, Reads reads, DynamicStates.State[] present) {
    DynamicStates.State state = present[index];
    for (int i = 0; i < places.length; i++) {
      int place = reads.isOrdered(index) ? places[i] : 0;
      while (state.numbers[place] != numbers[i] || state.entries.get(place).isErased()) {
        place++;
      }
      database.erase(state.entries.get(place));
    }
    Predicate predicate = reads.predicates().get(index);
    for (Clause clause : front) {
      database.add(predicate, clause, false);
    }
    for (Clause clause : back) {
      database.add(predicate, clause, true);
    }
  }
}
