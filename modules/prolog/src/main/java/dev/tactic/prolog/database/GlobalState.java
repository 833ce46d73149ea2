package dev.tactic.prolog.database;

import dev.tactic.prolog.limits.MemorySizes;
import dev.tactic.prolog.syntax.Dialect;
import dev.tactic.prolog.unification.StoredTerm;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The state of a program outside its clauses.
 *
 * @param values Prolog flags, counters, global variables and the like, each under a key that starts
 *     with its kind
 */
public record GlobalState(Dialect dialect, Map<String, StoredTerm> values) {
  static final GlobalState INITIAL = new GlobalState(Dialect.STANDARD, Map.of());

  GlobalState with(Map<String, @Nullable StoredTerm> changes) {
    Map<String, StoredTerm> merged = new HashMap<>(values);
    for (Map.Entry<String, @Nullable StoredTerm> change : changes.entrySet()) {
      StoredTerm value = change.getValue();
      if (value == null) {
        merged.remove(change.getKey());
      } else {
        merged.put(change.getKey(), value);
      }
    }
    return merged.equals(values) ? this : new GlobalState(dialect, merged);
  }

  public long bytes() {
    return bytesBeyond(INITIAL);
  }

  long bytesBeyond(GlobalState earlier) {
    long bytes = 0;
    for (Map.Entry<String, StoredTerm> value : values.entrySet()) {
      boolean kept = value.getValue().equals(earlier.values.get(value.getKey()));
      bytes +=
          kept
              ? 48
              : MemorySizes.NAMED_TERM + 2L * value.getKey().length() + value.getValue().bytes();
    }
    return bytes;
  }
}
