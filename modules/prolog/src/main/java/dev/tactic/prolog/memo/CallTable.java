package dev.tactic.prolog.memo;

import dev.tactic.prolog.unification.Bindings;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The first outcome of each remembered call. When it is full, the cheapest calls are forgotten. */
final class CallTable {
  private static final long MOST_BYTES = 48L << 20;
  private static final int ENTRY_BYTES = 48;

  /** A call that costs less is faster to compute. */
  private static final long LEAST_WORK = 32L * Bindings.VISITS_PER_INFERENCE;

  final CallKey.Writer writer = new CallKey.Writer();
  final DynamicStates states = new DynamicStates();

  private final Map<CallKey, Outcome> outcomes = new HashMap<>();
  private long leastWork;
  private long bytes;

  CallTable(boolean keepsCheapCalls) {
    leastWork = keepsCheapCalls ? 1 : LEAST_WORK;
  }

  @Nullable Outcome get(CallKey key) {
    return outcomes.get(key);
  }

  boolean isWorthKeeping(long work) {
    return work >= leastWork;
  }

  void put(CallKey key, Outcome first) {
    outcomes.put(key, first);
    grow(ENTRY_BYTES + key.bytes() + first.bytes());
  }

  void append(Outcome last, Outcome next) {
    last.next = next;
    grow(next.bytes());
  }

  /** Whether what it cannot forget, its numbers for constants and states, has grown too large. */
  boolean isWornOut() {
    return writer.bytes() + states.bytes() > MOST_BYTES / 2;
  }

  private void grow(long added) {
    bytes += added;
    if (bytes > MOST_BYTES) {
      while (bytes > MOST_BYTES / 2) {
        leastWork *= 2;
        forgetCheapCalls();
      }
    }
  }

  private void forgetCheapCalls() {
    bytes = 0;
    Iterator<Map.Entry<CallKey, Outcome>> entries = outcomes.entrySet().iterator();
    while (entries.hasNext()) {
      Map.Entry<CallKey, Outcome> entry = entries.next();
      if (!isWorthKeeping(entry.getValue().work)) {
        entries.remove();
        continue;
      }
      bytes += ENTRY_BYTES + entry.getKey().bytes();
      for (Outcome outcome = entry.getValue(); outcome != null; outcome = outcome.next) {
        bytes += outcome.bytes();
      }
    }
  }
}
