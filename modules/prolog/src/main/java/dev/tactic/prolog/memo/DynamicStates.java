package dev.tactic.prolog.memo;

import dev.tactic.prolog.database.Clause;
import dev.tactic.prolog.database.Predicate;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the states of dynamic predicates, so that a key can name those that a call depends on.
 */
final class DynamicStates {
  /** Numbering a state takes a walk over its clauses, after each change. */
  private static final int MOST_CLAUSES = 500;

  /** The clauses of a predicate. Equal states are one object. */
  static final class State {
    final int id;
    final List<Clause> clauses;

    State(int id, List<Clause> clauses) {
      this.id = id;
      this.clauses = clauses;
    }
  }

  private record Seen(long changedAt, State state) {}

  private static final State[] NONE = {};

  private final Map<List<Clause>, State> known = new HashMap<>();
  private final IdentityHashMap<Predicate, Seen> latest = new IdentityHashMap<>();
  private long bytes;

  long bytes() {
    return bytes;
  }

  /** The present state of each predicate, or null where one has none that can be numbered. */
  State @Nullable [] of(List<Predicate> predicates) {
    State[] states = predicates.isEmpty() ? NONE : new State[predicates.size()];
    for (int i = 0; i < states.length; i++) {
      Predicate predicate = predicates.get(i);
      if (!predicate.defined || predicate.clauseCount() > MOST_CLAUSES) {
        return null;
      }
      Seen seen = latest.get(predicate);
      if (seen == null || seen.changedAt != predicate.changedAt) {
        seen = new Seen(predicate.changedAt, number(predicate.clauses()));
        latest.put(predicate, seen);
      }
      states[i] = seen.state;
    }
    return states;
  }

  private State number(List<Clause> clauses) {
    State state = known.get(clauses);
    if (state == null) {
      state = new State(known.size(), clauses);
      known.put(clauses, state);
      bytes += 100;
      for (Clause clause : clauses) {
        bytes += clause.bytes();
      }
    }
    return state;
  }
}
