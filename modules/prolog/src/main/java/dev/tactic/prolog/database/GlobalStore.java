package dev.tactic.prolog.database;

import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.syntax.Dialect;
import dev.tactic.prolog.unification.Bindings;
import dev.tactic.prolog.unification.StoredTerm;
import dev.tactic.prolog.unification.UndoEntry;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Named terms that outlive a query and belong to its snapshot. While a query runs they are live
 * terms, which {@code nb_setarg} may change; when it ends they go back into the {@link
 * GlobalState}.
 */
public final class GlobalStore {
  public GlobalState settings = GlobalState.INITIAL;

  /** What this query has touched; null for a key without a value. */
  public final Map<String, @Nullable HeapTerm> live = new HashMap<>();

  /** How often the program has read or set one of its own global variables or counters. */
  public long programUses;

  /**
   * How many of those uses were calls of {@code nb_getval/2}, which count as effects but change
   * nothing.
   */
  public long programReads;

  private final Bindings bindings;

  public GlobalStore(Bindings bindings) {
    this.bindings = bindings;
  }

  public Dialect dialect() {
    return settings.dialect();
  }

  public void setDialect(Dialect dialect) {
    settings = new GlobalState(dialect, settings.values());
  }

  public @Nullable HeapTerm get(String key) {
    HeapTerm value = live.get(key);
    if (value == null && !live.containsKey(key)) {
      StoredTerm stored = settings.values().get(key);
      if (stored != null) {
        value = stored.instantiateLasting(bindings);
        live.put(key, value);
      }
    }
    return value;
  }

  /** Keeps a copy of the value, whatever backtracking follows. Null removes the key. */
  public void put(String key, @Nullable HeapTerm value) {
    live.put(key, value == null ? null : lastingCopy(value));
  }

  /** Keeps the value itself, until backtracking. */
  public void link(String key, HeapTerm value) {
    HeapTerm previous = get(key);
    live.put(key, value);
    bindings.trail(
        new UndoEntry() {
          @Override
          protected void undo() {
            live.put(key, previous);
          }
        });
  }

  /** A copy that stays whole when the query backtracks to before it was made. */
  public HeapTerm lastingCopy(HeapTerm value) {
    value = value.deref();
    return value instanceof Struct || value instanceof Var
        ? StoredTerm.of(value, bindings.meter).instantiateLasting(bindings)
        : value;
  }

  /** What follows the prefix in each key that has it and a value, in order. */
  public List<String> names(String prefix) {
    TreeSet<String> keys = new TreeSet<>(settings.values().keySet());
    keys.addAll(live.keySet());
    bindings.meter.charge(keys.size());
    return keys.stream()
        .filter(key -> key.startsWith(prefix) && get(key) != null)
        .map(key -> key.substring(prefix.length()))
        .toList();
  }

  /** An action that returns to the present settings and live terms. */
  public Runnable save() {
    GlobalState savedSettings = settings;
    Map<String, @Nullable HeapTerm> savedLive = new HashMap<>(live);
    return () -> {
      settings = savedSettings;
      live.clear();
      live.putAll(savedLive);
    };
  }

  /** Brings the settings up to date with the live terms. */
  public void publish() {
    if (!live.isEmpty()) {
      Map<String, @Nullable StoredTerm> changes = new HashMap<>();
      for (Map.Entry<String, @Nullable HeapTerm> entry : live.entrySet()) {
        HeapTerm value = entry.getValue();
        changes.put(entry.getKey(), value == null ? null : StoredTerm.of(value, bindings.meter));
      }
      settings = settings.with(changes);
    }
  }
}
