package dev.tactic.prolog.database;

import dev.tactic.prolog.Snapshot;
import dev.tactic.prolog.data.Atom;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Takes and restores an engine's snapshots. The first one becomes the base, which the engine's
 * copies share, and each snapshot holds only the predicates that differ from it.
 */
public final class Snapshots {
  private record Name(String module, Atom name, int arity) {
    // Written out, because linking a record's own versions would slow every start.
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Name that
          && arity == that.arity
          && name.equals(that.name)
          && module.equals(that.module);
    }

    @Override
    public int hashCode() {
      return 31 * name.hashCode() + arity;
    }
  }

  private static final class Contents {
    static final Contents UNDEFINED = new Contents(PredicateProperties.NONE, List.of());

    final PredicateProperties traits;
    final List<Clause> clauses;
    private int hash;

    Contents(PredicateProperties traits, List<Clause> clauses) {
      this.traits = traits;
      this.clauses = clauses;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return this == other
          || (other instanceof Contents contents
              && traits.equals(contents.traits)
              && clauses.equals(contents.clauses));
    }

    @Override
    public int hashCode() {
      if (hash == 0) {
        hash = 31 * traits.hashCode() + clauses.hashCode();
      }
      return hash;
    }
  }

  private static final class State implements Snapshot {
    final Map<Name, Contents> base;
    final Map<Name, Contents> changes;
    final GlobalState settings;
    private int hash;

    State(Map<Name, Contents> base, Map<Name, Contents> changes, GlobalState settings) {
      this.base = base;
      this.changes = changes;
      this.settings = settings;
    }

    Contents get(Name name) {
      return changes.getOrDefault(name, base.getOrDefault(name, Contents.UNDEFINED));
    }

    @Override
    public long bytes() {
      long bytes = 96 + settings.bytes();
      for (Contents contents : changes.values()) {
        bytes += 128;
        for (Clause clause : contents.clauses) {
          bytes += 4 + (clause.location() == null ? 96 + clause.template.bytes() : 0);
        }
      }
      return bytes;
    }

    @Override
    public long bytesBeyond(Snapshot earlier) {
      State before = (State) earlier;
      long bytes = 96 + settings.bytesBeyond(before.settings);
      for (Map.Entry<Name, Contents> change : changes.entrySet()) {
        Contents old = before.get(change.getKey());
        bytes += 48;
        if (!old.equals(change.getValue())) {
          Set<Clause> kept = new HashSet<>(old.clauses);
          for (Clause clause : change.getValue().clauses) {
            bytes += 4 + (kept.remove(clause) ? 0 : 96 + clause.template.bytes());
          }
        }
      }
      return bytes;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Only copies of one engine share a base.
    public boolean equals(@Nullable Object other) {
      return this == other
          || (other instanceof State state
              && base == state.base
              && hashCode() == state.hashCode()
              && changes.equals(state.changes)
              && settings.equals(state.settings));
    }

    @Override
    public int hashCode() {
      if (hash == 0) {
        hash = 31 * changes.hashCode() + settings.values().hashCode();
      }
      return hash;
    }
  }

  private final GlobalStore store;
  private final Database database;

  /** The engine's state, but for the predicates that are marked as changed. */
  private @Nullable State latest;

  public Snapshots(Database database, GlobalStore store) {
    this.store = store;
    this.database = database;
  }

  @SuppressWarnings("ReferenceEquality") // The quick test for "nothing has happened".
  public Snapshot take() {
    store.publish();
    GlobalState settings = store.settings;
    if (latest != null && database.changed.isEmpty() && latest.settings == settings) {
      return latest;
    }
    Map<Name, Contents> changes = latest == null ? new HashMap<>() : new HashMap<>(latest.changes);
    for (Predicate predicate : database.changed) {
      Name name = new Name(predicate.module.name.name, predicate.name, predicate.arity);
      Contents contents = new Contents(predicate.traits, predicate.clauses());
      if (predicate.supplied
          || (latest != null
              && contents.equals(latest.base.getOrDefault(name, Contents.UNDEFINED)))) {
        changes.remove(name);
      } else {
        changes.put(name, contents);
      }
    }
    forgetChanges();
    if (latest == null) {
      latest = new State(changes, Map.of(), settings);
    } else if (!changes.equals(latest.changes) || !settings.equals(latest.settings)) {
      latest = new State(latest.base, changes, settings);
    }
    store.settings = latest.settings;
    return latest;
  }

  @SuppressWarnings("ReferenceEquality") // Only copies of one engine share a base.
  public void restore(Snapshot snapshot) {
    State wanted = (State) snapshot;
    if (latest != null && latest.base != wanted.base) {
      throw new IllegalArgumentException("The snapshot is of an unrelated engine");
    }
    if (wanted != latest || !database.changed.isEmpty()) {
      for (Predicate predicate : new ArrayList<>(database.changed)) {
        rewrite(
            predicate,
            wanted.get(new Name(predicate.module.name.name, predicate.name, predicate.arity)));
      }
      Set<Name> names = new HashSet<>(wanted.changes.keySet());
      names.addAll((latest == null ? wanted.base : latest.changes).keySet());
      for (Name name : names) {
        if (latest == null || latest.get(name) != wanted.get(name)) {
          rewrite(
              database.programModule(name.module).predicate(name.name, name.arity),
              wanted.get(name));
        }
      }
      forgetChanges();
    }
    latest = wanted;
    store.settings = wanted.settings;
  }

  private void rewrite(Predicate predicate, Contents contents) {
    if (!predicate.supplied) {
      database.declare(predicate, contents.traits);
      database.eraseAll(predicate);
      for (Clause clause : contents.clauses) {
        database.add(predicate, clause, true);
      }
    }
  }

  private void forgetChanges() {
    for (Predicate predicate : database.changed) {
      predicate.changed = false;
    }
    database.changed.clear();
  }
}
