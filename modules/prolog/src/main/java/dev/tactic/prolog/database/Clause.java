package dev.tactic.prolog.database;

import dev.tactic.prolog.Location;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.limits.LimitMeter;
import dev.tactic.prolog.unification.Bindings;
import dev.tactic.prolog.unification.StoredTerm;
import dev.tactic.prolog.unification.TermHash;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A stored clause. It is immutable and tied to no engine, so snapshots hold it as it is. */
public final class Clause {
  /** How many leading arguments go into {@link #key}. */
  static final int KEY_ARGUMENTS = 4;

  private static final int OVERHEAD_BYTES = 240;

  /** How a clause was written: where, with which names, and where each of its subterms stands. */
  public record Origin(
      @Nullable Location location, Map<String, Var> variables, Map<HeapTerm, Location> positions) {}

  /** Of {@code Head :- Body}, or of the head alone for a fact. */
  public final StoredTerm template;

  public final HeapTerm head;
  public final HeapTerm body;

  /** The {@link TermHash#key} of each leading argument, or 0 for a variable. */
  final long key;

  private final @Nullable Location location;
  private final Map<HeapTerm, Location> goalLocations;
  private final List<String> variableNames;

  /** The body must have passed {@link ClauseBodies#normalize}. */
  public Clause(HeapTerm head, HeapTerm body, @Nullable Origin origin, @Nullable LimitMeter meter) {
    boolean fact = Atom.TRUE.equals(body);
    List<Var> variables = origin == null ? null : new ArrayList<>();
    template = StoredTerm.of(fact ? head : Struct.of(":-", head, body), meter, variables);
    this.head = fact ? template.term : ((Struct) template.term).arg(0);
    this.body = fact ? Atom.TRUE : ((Struct) template.term).arg(1);
    location = origin == null ? null : origin.location;
    goalLocations = origin == null || fact ? Map.of() : locate(body, this.body, origin.positions);
    variableNames =
        origin == null || variables == null ? List.of() : name(variables, origin.variables);
    long keys = 0;

    if (this.head instanceof Struct struct) {
      for (int i = 0; i < Math.min(struct.arity(), KEY_ARGUMENTS); i++) {
        keys |= TermHash.key(struct.arg(i)) << (i * TermHash.KEY_BITS);
      }
    }
    key = keys;
  }

  private static Map<HeapTerm, Location> locate(
      HeapTerm source, HeapTerm stored, Map<HeapTerm, Location> positions) {
    IdentityHashMap<HeapTerm, Location> located = new IdentityHashMap<>();
    ArrayDeque<HeapTerm> pending = new ArrayDeque<>(List.of(source, stored));
    while (!pending.isEmpty() && !positions.isEmpty()) {
      HeapTerm original = pending.pop().deref();
      HeapTerm copy = pending.pop();
      Location position = positions.get(original);
      if (position != null) {
        located.put(copy, position);
      }
      if (original instanceof Struct struct && ClauseBodies.holdsGoals(struct)) {
        for (int i = 0; i < struct.arity(); i++) {
          pending.push(((Struct) copy).arg(i));
          pending.push(struct.arg(i));
        }
      }
    }
    return located;
  }

  private static List<String> name(List<Var> variables, Map<String, Var> named) {
    IdentityHashMap<Var, String> names = new IdentityHashMap<>();
    for (Map.Entry<String, Var> variable : named.entrySet()) {
      names.put(variable.getValue(), variable.getKey());
    }
    List<String> ordered = new ArrayList<>();
    for (Var variable : variables) {
      ordered.add(names.getOrDefault(variable, "_"));
    }
    return ordered;
  }

  /** The stored head, to read and never to bind. */
  public HeapTerm head() {
    return head;
  }

  /** The stored body, to read and never to bind. */
  public HeapTerm body() {
    return body;
  }

  public boolean isFact() {
    return template.term == head;
  }

  /** Null for a clause that was asserted. */
  public @Nullable Location location() {
    return location;
  }

  public @Nullable Location locationOf(HeapTerm goal) {
    return goalLocations.get(goal);
  }

  /** The source's name for a variable of the stored head or body. */
  public String nameOf(Var placeholder) {
    int index = (int) placeholder.serial;
    return index < variableNames.size() ? variableNames.get(index) : "_G" + index;
  }

  public long bytes() {
    return OVERHEAD_BYTES + 2 * template.bytes();
  }

  /** Unifies a fresh instance with a head and a body. */
  public boolean unify(HeapTerm otherHead, HeapTerm otherBody, Bindings bindings) {
    HeapTerm instance = template.instantiate(bindings);
    return isFact()
        ? bindings.unify(instance, otherHead) && bindings.unify(Atom.TRUE, otherBody)
        : bindings.unify(((Struct) instance).arg(0), otherHead)
            && bindings.unify(((Struct) instance).arg(1), otherBody);
  }

  /** Whether the head unifies with a goal. No binding is kept. */
  public boolean couldAnswer(HeapTerm goal, Bindings bindings) {
    HeapTerm instance = template.instantiate(bindings);
    return bindings.canUnify(isFact() ? instance : ((Struct) instance).arg(0), goal);
  }

  /** A fresh {@code Head :- Body}, or just the head of a fact. */
  public HeapTerm instantiate(Bindings bindings) {
    return template.instantiate(bindings);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Clause clause
            && key == clause.key
            && isFact() == clause.isFact()
            && Objects.equals(location, clause.location)
            && template.equals(clause.template));
  }

  @Override
  public int hashCode() {
    return template.hashCode();
  }
}
