package dev.tactic.prolog.database;

import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A name space of predicates. */
@SuppressWarnings("JavaLangClash") // Prolog's own word for it.
public final class Module {
  public final Atom name;

  /** Library modules never see the program's predicates, and are no part of its state. */
  public final boolean library;

  private final Runnable onNewName;
  private final Map<Atom, List<Predicate>> byName = new HashMap<>();
  private final List<Predicate> predicates = new ArrayList<>();

  Module(String name, boolean library, Runnable onNewName) {
    this.onNewName = onNewName;
    this.name = Atom.of(name);
    this.library = library;
  }

  /** {@code Module:Term}, unless the term already names its module. */
  public static HeapTerm qualify(Atom module, HeapTerm term) {
    return term.deref() instanceof Struct struct && struct.is(":", 2)
        ? struct
        : Struct.of(":", module, term);
  }

  public @Nullable Predicate find(Atom name, int arity) {
    List<Predicate> named = byName.get(name);
    for (int i = 0; named != null && i < named.size(); i++) {
      if (named.get(i).arity == arity) {
        return named.get(i);
      }
    }
    return null;
  }

  /** This module's own predicate of that name, which may be undefined. */
  public Predicate predicate(Atom name, int arity) {
    Predicate predicate = find(name, arity);
    if (predicate == null) {
      onNewName.run();
      predicate = new Predicate(this, name, arity);
      List<Predicate> named = byName.get(name);
      if (named == null) {
        named = new ArrayList<>(2);
        byName.put(name, named);
      }
      named.add(predicate);
      predicates.add(predicate);
    }
    return predicate;
  }

  /** The predicates of this name, defined or not. */
  public List<Predicate> predicates(Atom name) {
    return byName.getOrDefault(name, List.of());
  }

  /** Defined or not, in an order that depends on the engine's history. */
  public List<Predicate> predicates() {
    return predicates;
  }
}
