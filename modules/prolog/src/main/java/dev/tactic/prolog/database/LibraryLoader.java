package dev.tactic.prolog.database;

/** Supplies the built-in and library predicates, each group only once a program wants it. */
public interface LibraryLoader {
  /** Defines what every program needs: the control constructs and the inlined built-ins. */
  void loadCore(Library library);

  /** Loads the group that defines this predicate, if there is one. */
  void load(Library library, String name, int arity);

  /** Loads every group. */
  void loadAll(Library library);

  /**
   * Defines a predicate that no group has as one that stops the query, if SWI-Prolog has it.
   *
   * @return whether it did
   */
  boolean refuse(Library library, String name, int arity);

  /** Whether {@code library(name)} is one of those that need no import. */
  boolean offers(String name);
}
