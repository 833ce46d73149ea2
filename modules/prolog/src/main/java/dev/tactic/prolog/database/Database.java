package dev.tactic.prolog.database;

import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.database.PredicateProperties.Flag;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The program's modules and clauses, under the logical update view. */
public final class Database {
  /** A name is kept once it has been called, defined or not, so their number needs a limit. */
  private static final int MOST_NAMES = 100_000;

  public final Module user;
  public final Library library;

  /** Goes up with each change. A call sees the clauses of the generation in which it began. */
  public long generation;

  /** Goes up when a static predicate changes, or a name comes to mean another predicate. */
  public long codeVersion;

  /** Goes up whenever someone wants to learn which dynamic predicates are called from now on. */
  public long readClock = 1;

  /** How often a program has called {@code assert}, {@code retract} or their kin. */
  public long writes;

  /** How many calls of {@code retract/1} had several clauses to try. */
  public long openRetracts;

  /** Every predicate that was called while it was dynamic. */
  public final List<Predicate> everRead = new ArrayList<>();

  /** The predicates whose {@link Predicate#changed} is set. */
  final List<Predicate> changed = new ArrayList<>();

  private final Map<String, Module> modules = new LinkedHashMap<>();
  private final List<Predicate> untidy = new ArrayList<>();
  private final Runnable onNewName = this::countName;
  private long bytes;
  private int names;

  public Database(LibraryLoader builtins) {
    user = new Module("user", false, onNewName);
    library = new Library(builtins, onNewName);
    modules.put("user", user);
  }

  public long generation() {
    return generation;
  }

  public long bytes() {
    return bytes;
  }

  public Collection<Module> modules() {
    return modules.values();
  }

  /** The module that {@code Name:Goal} means. Naming a new one creates it. */
  public Module module(String name) {
    Module module = modules.get(name);
    if (module == null) {
      module = library.module(name);
    }
    return module == null ? programModule(name) : module;
  }

  public Module programModule(String name) {
    Module module = modules.get(name);
    if (module == null) {
      countName();
      module = new Module(name, false, onNewName);
      modules.put(name, module);
    }
    return module;
  }

  /**
   * What a call in this module runs: its own predicate or import, else that of {@code user}, else
   * the library's. If there is none, the module's own undefined predicate.
   */
  public Predicate resolve(Module module, Atom name, int arity) {
    Predicate own = module.predicate(name, arity);
    Predicate found = definitionOf(own);
    if (found == null && !module.library && module != user) {
      Predicate inherited = user.predicate(name, arity);
      found = definitionOf(inherited);
      inherited.bypassed |= found == null;
    }
    if (found == null) {
      if (own.inLibrary == null) {
        own.inLibrary = library.find(name, arity);
      }
      found = own.inLibrary;
    }
    own.bypassed |= found != null && found != own;
    return found == null ? own : found;
  }

  private @Nullable Predicate definitionOf(Predicate predicate) {
    // Modules may import from each other in a ring.
    for (int hops = 0; !predicate.defined; hops++) {
      String source = predicate.traits.importedFrom();
      if (source == null || hops > modules.size()) {
        return null;
      }
      predicate = programModule(source).predicate(predicate.name, predicate.arity);
    }
    return predicate;
  }

  public void declare(Predicate predicate, PredicateProperties traits) {
    if (!traits.equals(predicate.traits)) {
      boolean relinks =
          predicate.bypassed || !traits.goalArguments().equals(predicate.traits.goalArguments());
      if (relinks || isStatic(predicate)) {
        codeVersion++;
      }
      predicate.traits = traits;
      predicate.dynamic = traits.has(Flag.DYNAMIC);
      predicate.defined = traits.has(Flag.DEFINED);
      predicate.bypassed = false;
      touch(predicate);
      if (relinks) {
        relink();
      }
    }
  }

  /** Adds a clause to a predicate that has been declared as defined. */
  public void add(Predicate predicate, Clause clause, boolean last) {
    predicate.add(new ClauseEntry(clause, predicate), last);
    account(predicate, clause.bytes());
  }

  public void erase(ClauseEntry entry) {
    if (!entry.isErased()) {
      entry.erasedAt = generation + 1;
      entry.predicate.noteErased(entry);
      account(entry.predicate, -entry.clause.bytes());
    }
  }

  public void eraseAll(Predicate predicate) {
    if (predicate.clauseCount() > 0) {
      predicate.clear(generation + 1);
      account(predicate, -predicate.bytes);
    }
  }

  /** Makes a predicate undefined. */
  public void remove(Predicate predicate) {
    eraseAll(predicate);
    declare(
        predicate,
        predicate.is(Flag.EXPORTED)
            ? PredicateProperties.NONE.with(Flag.EXPORTED)
            : PredicateProperties.NONE);
  }

  /** Makes these the clauses of a predicate that is input, which snapshots leave out. */
  public void supply(Predicate predicate, List<Clause> clauses) {
    if (!predicate.supplied) {
      declare(predicate, PredicateProperties.NONE);
    }
    predicate.supplied = true;
    if (!predicate.defined) {
      declare(predicate, PredicateProperties.NONE.with(Flag.DEFINED).with(Flag.DYNAMIC));
    }
    eraseAll(predicate);
    for (Clause clause : clauses) {
      add(predicate, clause, true);
    }
  }

  /** Takes note of a call of a dynamic predicate. */
  public void noteRead(Predicate predicate) {
    if (predicate.lastRead == 0) {
      everRead.add(predicate);
    }
    predicate.lastRead = readClock;
  }

  /** Takes note of a call that may tell the order of a dynamic predicate's clauses. */
  public void noteOrderedRead(Predicate predicate) {
    predicate.lastOrderedRead = readClock;
  }

  /**
   * Gives a dynamic predicate other clauses for a while. Returns the action that ends this, and
   * drops whatever was changed meanwhile.
   */
  public Runnable pretend(
      Predicate predicate, List<Clause> clauses, PredicateProperties traits, long stamp) {
    long realBytes = predicate.bytes;
    Runnable ending = predicate.pretend(clauses, traits, stamp);
    return () -> {
      ending.run();
      bytes += realBytes - predicate.bytes;
      predicate.bytes = realBytes;
    };
  }

  public boolean isSupplied(Predicate predicate) {
    return predicate.supplied;
  }

  public void watch(Predicate predicate) {
    codeVersion += predicate.watched ? 0 : 1;
    predicate.watched = true;
    predicate.forgetCode();
  }

  /** Has every clause of the program compiled anew, as names may now mean something else. */
  public void relink() {
    for (Module module : modules.values()) {
      for (Predicate predicate : module.predicates()) {
        predicate.forgetCode();
      }
    }
  }

  /** Lets go of erased clauses, between queries. */
  public void tidy() {
    for (Predicate predicate : untidy) {
      predicate.clauses.compact();
      predicate.untidy = false;
    }
    untidy.clear();
  }

  private void countName() {
    // A little room is left after the stop, so that the engine stays usable.
    if (++names > MOST_NAMES) {
      names -= 1000;
      throw new Stopped(Stopped.Reason.MEMORY, "the limit of 100,000 predicate names was reached");
    }
  }

  private void account(Predicate predicate, long addedBytes) {
    predicate.bytes += addedBytes;
    bytes += addedBytes;
    touch(predicate);
  }

  private static boolean isStatic(Predicate predicate) {
    return predicate.defined && !predicate.dynamic;
  }

  private void touch(Predicate predicate) {
    predicate.changedAt = ++generation;
    predicate.unlink();
    if (isStatic(predicate)) {
      codeVersion++;
    }
    if (!predicate.untidy) {
      predicate.untidy = true;
      untidy.add(predicate);
    }
    if (!predicate.changed && !predicate.supplied) {
      predicate.changed = true;
      changed.add(predicate);
    }
  }
}
