package dev.tactic.prolog.memo;

import dev.tactic.prolog.database.Clause;
import dev.tactic.prolog.database.ClauseEntry;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.database.PredicateProperties;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the clauses of dynamic predicates, so that a key can name the state that a call depends
 * on.
 */
final class DynamicStates {
  /** Numbering a state takes a walk over its clauses, after each change. */
  private static final int MOST_CLAUSES = 500;

  /** A larger state has a number of its own, to keep keys short. */
  private static final int MOST_SPELLED_OUT = 16;

  private static final State[] NONE = {};

  /** The clauses of a predicate at one time. */
  static final class State {
    final List<ClauseEntry> entries;
    final PredicateProperties traits;

    /** For each clause, the number that equal clauses share. */
    final int[] numbers;

    private final long changedAt;
    private int @Nullable [] inOrder;
    private int @Nullable [] asBag;

    private State(Predicate predicate) {
      entries = predicate.entries();
      traits = predicate.traits;
      numbers = new int[entries.size()];
      changedAt = predicate.changedAt;
    }

    List<Clause> clauses() {
      return entries.stream().map(ClauseEntry::clause).toList();
    }
  }

  private final Map<Clause, Integer> clauses = new HashMap<>();
  private final Map<CallKey, Integer> largeStates = new HashMap<>();
  private final IdentityHashMap<Predicate, State> latest = new IdentityHashMap<>();

  /** Stands for this numbering in a clause's entry, which must not keep it alive. */
  private final Object identity = new Object();

  private long bytes;

  long bytes() {
    return bytes;
  }

  /** The present state of each predicate, or null where one has none that can be numbered. */
  State @Nullable [] of(Reads reads) {
    List<Predicate> predicates = reads.predicates();
    if (predicates.size() >= Long.SIZE) {
      return null;
    }
    State[] states = predicates.isEmpty() ? NONE : new State[predicates.size()];
    for (int i = 0; i < states.length; i++) {
      Predicate predicate = predicates.get(i);
      if (!predicate.dynamic || predicate.clauseCount() > MOST_CLAUSES) {
        return null;
      }
      State state = latest.get(predicate);
      if (state == null || state.changedAt != predicate.changedAt) {
        state = number(predicate);
        latest.put(predicate, state);
      }
      states[i] = state;
    }
    return states;
  }

  /** Whether the predicates have just these clauses now, in this order. */
  boolean areStill(Reads reads, State[] earlier) {
    State[] present = of(reads);
    for (int i = 0; present != null && i < present.length; i++) {
      if (!Arrays.equals(present[i].numbers, earlier[i].numbers)
          || !present[i].traits.equals(earlier[i].traits)) {
        return false;
      }
    }
    return present != null;
  }

  /**
   * Adds states to a key. The order of a predicate's clauses is left out where no call can tell it.
   */
  void write(Reads reads, State[] states, CallKey.Writer writer) {
    for (int i = 0; i < states.length; i++) {
      State state = states[i];
      writer.add(
          (state.traits.flags() * (MOST_CLAUSES + 1) + state.numbers.length) * 2
              + (reads.isOrdered(i) ? 1 : 0));
      for (int token : reads.isOrdered(i) ? inOrder(state) : asBag(state)) {
        writer.add(token);
      }
    }
  }

  private int[] inOrder(State state) {
    if (state.inOrder == null) {
      state.inOrder = tokens(state.numbers);
    }
    return state.inOrder;
  }

  private int[] asBag(State state) {
    if (state.asBag == null) {
      int[] sorted = state.numbers.clone();
      Arrays.sort(sorted);
      state.asBag = tokens(sorted);
    }
    return state.asBag;
  }

  private int[] tokens(int[] numbers) {
    if (numbers.length <= MOST_SPELLED_OUT) {
      return numbers;
    }
    Integer known = largeStates.putIfAbsent(CallKey.of(numbers), largeStates.size());
    bytes += known == null ? 100 + 4L * numbers.length : 0;
    return new int[] {known == null ? largeStates.size() - 1 : known};
  }

  private State number(Predicate predicate) {
    State state = new State(predicate);
    for (int i = 0; i < state.numbers.length; i++) {
      ClauseEntry entry = state.entries.get(i);
      if (entry.numberedBy != identity) {
        Integer known = clauses.putIfAbsent(entry.clause, clauses.size());
        bytes += known == null ? entry.clause.bytes() : 0;
        entry.number = known == null ? clauses.size() - 1 : known;
        entry.numberedBy = identity;
      }
      state.numbers[i] = entry.number;
    }
    return state;
  }
}
