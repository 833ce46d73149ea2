package dev.tactic.prolog.builtins;

import dev.tactic.prolog.builtins.support.Refusals;
import dev.tactic.prolog.database.Library;
import dev.tactic.prolog.database.LibraryLoader;
import dev.tactic.prolog.solver.BuiltinRegistry;

/** Every built-in and library predicate. {@link BuiltinGroup} lists where they are defined. */
public final class StandardLibrary implements LibraryLoader {
  /** Libraries that need no import. Their predicates that we lack stop a query when called. */
  private static final String OFFERED =
      " aggregate ansi_term apply apply_macros arithmetic assoc backcomp ctypes debug dialect dif"
          + " edinburgh error gensym listing lists main occurs option ordsets pairs plunit quintus random"
          + " readln readutil time"
          + " solution_sequences sort statistics strings system tabling terms tty varnumbers writef yall ";

  @Override
  public void loadCore(Library library) {
    new BuiltinRegistry(library).core();
  }

  @Override
  public void load(Library library, String name, int arity) {
    BuiltinGroup group = BuiltinIndex.groupOf(name + "/" + arity);
    if (group != null) {
      group.install(library);
    }
  }

  @Override
  public void loadAll(Library library) {
    for (BuiltinGroup group : BuiltinGroup.values()) {
      group.install(library);
    }
  }

  @Override
  public boolean refuse(Library library, String name, int arity) {
    String indicator = name + "/" + arity;
    boolean isForbidden = BuiltinIndex.isForbidden(indicator);
    if (!isForbidden && !BuiltinIndex.isInSwiProlog(indicator)) {
      return false;
    }
    new BuiltinRegistry(library)
        .deterministic(name, arity, new Refusals.Missing(indicator, isForbidden));
    return true;
  }

  @Override
  public boolean offers(String name) {
    return OFFERED.contains(" " + name + " ");
  }
}
