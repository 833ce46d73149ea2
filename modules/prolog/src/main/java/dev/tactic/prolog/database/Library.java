package dev.tactic.prolog.database;

import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.data.Atom;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The built-in and library predicates of one engine. They come in groups, each loaded only when one
 * of its names is wanted, so that a small program starts fast.
 */
public final class Library {
  /** Holds the predicates that are written in Java. */
  public final Module system;

  /** {@code call/1}. */
  public final Predicate call;

  private final LibraryLoader loader;
  private final Runnable onNewName;

  private final Map<String, LibraryFile> files = new HashMap<>();

  /** From the {@link #system} predicate that stands for an export, to its file. */
  private final Map<Predicate, LibraryFile> exporters = new HashMap<>();

  private final List<Source> added = new ArrayList<>();
  private final Set<Object> opened = new HashSet<>();

  /** The names that were looked for in vain, since the last that was added. */
  private final Set<Indicator> absent = new HashSet<>();

  private int nextAdded;

  Library(LibraryLoader loader, Runnable onNewName) {
    this.loader = loader;
    this.onNewName = onNewName;
    system = new Module("system", true, onNewName);
    loader.loadCore(this);
    call = system.predicate(Atom.of("call"), 1);
  }

  /** Offers the exports of the resource {@code dev/tactic/prolog/library/NAME.pl}. */
  public void prolog(String name) {
    offer(LibraryFile.resource(name));
  }

  /** Puts a module file behind the standard ones. */
  public void add(Source source) {
    added.add(source);
    absent.clear();
  }

  public void define(String name, int arity, Code builtin) {
    Predicate predicate = system.predicate(name.equals("[]") ? Atom.NIL : Atom.of(name), arity);
    if (predicate.defined) {
      throw new IllegalStateException(name + "/" + arity + " is defined twice");
    }
    absent.clear();
    predicate.builtin = builtin;
    predicate.defined = true;
  }

  private void offer(Source source) {
    LibraryFile file = new LibraryFile(source, onNewName);
    files.put(file.module.name.name, file);
    for (Predicate export : file.exports) {
      exporters.putIfAbsent(system.predicate(export.name, export.arity), file);
    }
  }

  /** True the first time that it is asked about a group of built-ins. */
  public boolean opensOnce(Object group) {
    return opened.add(group);
  }

  public @Nullable Predicate find(Atom name, int arity) {
    Indicator wanted = new Indicator(name.name, arity);
    if (absent.contains(wanted) && !name.isNil()) {
      return null;
    }
    loader.load(this, name.name, arity);
    do {
      Predicate predicate = system.find(name, arity);
      if (predicate != null && predicate.defined) {
        return predicate;
      }
      LibraryFile file = predicate == null ? null : exporters.get(predicate);
      if (file != null) {
        return file.load().find(name, arity);
      }
    } while (openAdded());
    if (loader.refuse(this, name.name, arity)) {
      return system.find(name, arity);
    }
    absent.add(wanted);
    return null;
  }

  /** The library's module of that name, if there is one. */
  @Nullable Module module(String name) {
    if (name.startsWith("$")) {
      boolean more = true;
      while (more && !files.containsKey(name)) {
        more = openAdded();
      }
      if (!files.containsKey(name)) {
        loader.loadAll(this);
      }
      LibraryFile file = files.get(name);
      return file == null ? null : file.load();
    }
    return name.equals("system") || loader.offers(name) ? system : null;
  }

  /** Whether {@code use_module(library(Name))} is satisfied. */
  public boolean offers(String name) {
    return loader.offers(name) || module("$" + name) != null;
  }

  /** A predicate for each name and arity that a program can call. */
  public List<Predicate> everything() {
    loader.loadAll(this);
    boolean more = true;
    while (more) {
      more = openAdded();
    }
    List<Predicate> all = new ArrayList<>();
    for (Predicate predicate : system.predicates()) {
      if (predicate.defined || exporters.containsKey(predicate)) {
        all.add(predicate);
      }
    }
    return all;
  }

  private boolean openAdded() {
    if (nextAdded < added.size()) {
      offer(added.get(nextAdded++));
      return true;
    }
    return false;
  }
}
