package dev.tactic.prolog.database;

import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.limits.LimitMeter;
import dev.tactic.prolog.unification.TermHash;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A name and arity in one module, defined or not. Change it through the {@link Database}. */
public final class Predicate {
  /** Leads to code that was generated for all the clauses together. */
  public interface Link {
    /** Drops that code, since the clauses have changed. */
    void unlink();
  }

  private static final int INDEXED_FROM = 65;
  private static final int SMALL = 8;

  public final Module module;
  public final Atom name;
  public final int arity;

  public ClauseList clauses = new ClauseList();
  public PredicateProperties traits = PredicateProperties.NONE;
  public boolean defined;
  public @Nullable Code builtin;

  /** The slots that calls allocate; a clause that needs more raises it. */
  public int slotCount;

  /** Whether compiled code was linked past this name, to the library or to {@code user}. */
  boolean bypassed;

  /** The library's predicate of this name, once it has been found. */
  @Nullable Predicate inLibrary;

  /** Whether its next call is looked up among the remembered ones. */
  public boolean remembering;

  /** What the table of remembered calls keeps about it. */
  public @Nullable Code memo;

  /** Whether it is dynamic. */
  public boolean dynamic;

  /** The {@link Database#readClock} at the latest call of a dynamic predicate. */
  public long lastRead;

  /**
   * The same, for the latest call that had several clauses to try, and so could tell their order.
   */
  public long lastOrderedRead;

  /** Whether its calls are answered for all their luck at once. */
  public boolean folded;

  /** The {@link Database#generation} of its latest change. */
  public long changedAt;

  public @Nullable Link link;

  public boolean watched;
  boolean supplied;

  /** Whether it has changed since the latest snapshot or restore. */
  boolean changed;

  /** Whether it has changed since the latest query began. */
  boolean untidy;

  long bytes;

  /** The instruction that a meta-call from {@code user} runs. */
  public @Nullable Code stub;

  /** The arguments in which some clause has more than a variable. */
  private long keyMask;

  /** Whether a bound first argument always leaves one clause at most. */
  private boolean firstArgumentDecides = true;

  private @Nullable ArgumentIndex @Nullable [] indexes;

  Predicate(Module module, Atom name, int arity) {
    this.module = module;
    this.name = name;
    this.arity = arity;
    this.slotCount = arity;
  }

  public Indicator indicator() {
    return new Indicator(name.name, arity);
  }

  public PredicateProperties traits() {
    return traits;
  }

  public boolean is(PredicateProperties.Flag flag) {
    return traits.has(flag);
  }

  public boolean isDefined() {
    return defined;
  }

  /** Whether compiled code calls the library's predicate under this name. */
  public boolean isLinkedToLibrary() {
    return bypassed && inLibrary != null;
  }

  public boolean isWrittenInJava() {
    return builtin != null;
  }

  public int clauseCount() {
    return clauses.alive;
  }

  public List<Clause> clauses() {
    List<Clause> alive = new ArrayList<>(clauses.alive);
    for (ClauseEntry entry : entries()) {
      alive.add(entry.clause);
    }
    return alive;
  }

  /** The entries of the clauses that are alive, in order. */
  public List<ClauseEntry> entries() {
    List<ClauseEntry> alive = new ArrayList<>(clauses.alive);
    for (int i = clauses.start; i < clauses.end; i++) {
      if (!clauses.entries[i].isErased()) {
        alive.add(clauses.entries[i]);
      }
    }
    return alive;
  }

  /** Whether {@link #callKey} looks no further if the first argument is bound. */
  public boolean firstArgumentDecides() {
    return firstArgumentDecides;
  }

  /** The keys of those arguments of a call that are worth comparing, side by side. */
  public long callKey(HeapTerm[] args) {
    long key = (keyMask & 1) == 0 ? 0 : TermHash.key(args[0].deref());
    if (key == 0 || !firstArgumentDecides) {
      long rest = keyMask >>> TermHash.KEY_BITS;
      for (int i = 1; rest != 0; i++, rest >>>= TermHash.KEY_BITS) {
        if ((rest & 1) != 0) {
          key |= TermHash.key(args[i].deref()) << (i * TermHash.KEY_BITS);
        }
      }
    }
    return key;
  }

  /** A list that holds every clause which might match. */
  public ClauseList candidates(HeapTerm[] args, LimitMeter meter) {
    return clauses.alive < INDEXED_FROM ? clauses : lookUp(args, meter);
  }

  private ClauseList lookUp(HeapTerm[] args, LimitMeter meter) {
    if (indexes == null) {
      indexes = new ArgumentIndex[Math.min(arity, Clause.KEY_ARGUMENTS)];
    }
    ClauseList best = clauses;
    for (int i = 0; i < indexes.length && best.alive > SMALL; i++) {
      int hash = TermHash.ofGround(args[i]);
      if (hash != TermHash.NOT_GROUND) {
        ArgumentIndex index = indexes[i];
        if (index == null) {
          index = new ArgumentIndex(i, entries());
          indexes[i] = index;
        }
        ClauseList bucket = index.find(hash);
        best = bucket != null && bucket.alive < best.alive ? bucket : best;
      }
    }
    // The key of a dynamic predicate's call rests on clauses that are gone, and its cost must not.
    if (dynamic ? hasBoundKeyArgument(args) : callKey(args) != 0) {
      meter.charge(best.alive / 64);
    }
    return best;
  }

  private boolean hasBoundKeyArgument(HeapTerm[] args) {
    for (int i = 0; i < Math.min(arity, Clause.KEY_ARGUMENTS); i++) {
      if (!(args[i].deref() instanceof Var)) {
        return true;
      }
    }
    return false;
  }

  void add(ClauseEntry entry, boolean last) {
    if (clauses.alive == 0) {
      keyMask = 0;
      firstArgumentDecides = true;
    }
    // What a call of a dynamic predicate costs must not rest on clauses that are gone.
    firstArgumentDecides &=
        !dynamic
            && clauses.alive < SMALL
            && (entry.mask & 1) != 0
            && ClauseEntry.nextCandidate(
                    clauses.entries,
                    clauses.start,
                    clauses.end,
                    entry.key & TermHash.KEY_MASK,
                    ClauseEntry.ALIVE - 1)
                == clauses.end;
    keyMask |= entry.mask;
    if (last) {
      clauses.addLast(entry);
    } else {
      clauses.addFirst(entry);
    }
    for (int i = 0; indexes != null && i < indexes.length; i++) {
      ArgumentIndex index = indexes[i];
      if (index != null && !index.add(entry, last) && !index.absorbs(1)) {
        indexes[i] = null;
      }
    }
  }

  void noteErased(ClauseEntry entry) {
    clauses.noteErased();
    for (int i = 0; indexes != null && i < indexes.length; i++) {
      ArgumentIndex index = indexes[i];
      if (index != null && !index.noteErased(entry) && !index.absorbs(-1)) {
        indexes[i] = null;
      }
    }
  }

  void clear(long generation) {
    for (int i = clauses.start; i < clauses.end; i++) {
      clauses.entries[i].erasedAt = Math.min(clauses.entries[i].erasedAt, generation);
    }
    clauses = new ClauseList();
    indexes = null;
  }

  /**
   * Shows calls these clauses for a while, without telling the database. Returns the action that
   * ends this. Calls that began meanwhile keep their view, as they would after a real change.
   */
  Runnable pretend(List<Clause> earlier, PredicateProperties earlierTraits, long stamp) {
    PredicateProperties realTraits = traits;
    boolean realDynamic = dynamic;
    traits = earlierTraits;
    dynamic = true;
    long realStamp = changedAt;
    changedAt = stamp;
    ClauseList realClauses = clauses;
    long realMask = keyMask;
    boolean realDecides = firstArgumentDecides;
    @Nullable ArgumentIndex[] realIndexes = indexes;
    boolean realDefined = defined;
    clauses = new ClauseList();
    indexes = null;
    defined = true;
    for (Clause clause : earlier) {
      add(new ClauseEntry(clause, this), true);
    }
    return () -> {
      traits = realTraits;
      dynamic = realDynamic;
      changedAt = realStamp;
      clauses = realClauses;
      keyMask = realMask;
      firstArgumentDecides = realDecides;
      indexes = realIndexes;
      defined = realDefined;
    };
  }

  void unlink() {
    if (link != null) {
      link.unlink();
    }
  }

  void forgetCode() {
    unlink();
    stub = null;
    for (int i = clauses.start; i < clauses.end; i++) {
      clauses.entries[i].body = null;
    }
  }
}
