package dev.tactic.prolog;

import dev.tactic.prolog.runtime.RunningEngine;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One Prolog database, and the means to query it. An engine serves one thread and one open query at
 * a time; engines share nothing mutable. Everything here speaks of the module {@code user}.
 */
public interface Engine {
  /**
   * No predicate has this name. To {@linkplain #forbid forbid} it is to forbid every draw, in
   * {@code is/2} too.
   */
  Indicator CHANCE = new Indicator("random_float", 0);

  static Engine create(Host host) {
    return new RunningEngine(host);
  }

  /** A second engine with the same program, libraries, supplied facts and state. */
  Engine copy(Host host);

  /**
   * Consults a source. A bad clause or directive is reported and skipped.
   *
   * @throws Stopped when interrupted, and at {@code halt} if the host is interactive
   */
  List<Diagnostic> load(Source source);

  /** Loads defaults: a program's own definition of any of these predicates silently wins. */
  void provide(Source source);

  /**
   * Adds {@code library(name)}, which needs no import. The source opens with a {@code module/2}
   * directive, and is read only when a program calls one of its exports.
   */
  void addLibrary(String name, Source source);

  /** Adds a library predicate. */
  void define(Indicator predicate, JavaPredicate implementation);

  /**
   * Stops a query, as {@code FORBIDDEN}, when the program calls the library's predicate of one of
   * these names. Call it before anything is loaded. The library itself may still call them, unless
   * the name starts with {@code $}.
   *
   * @param trustedFiles the sources whose clauses may call them, named as in a {@link Location}
   */
  default void forbid(List<Indicator> predicates, Set<String> trustedFiles) {
    throw new UnsupportedOperationException("This engine cannot forbid predicates");
  }

  /** Adds a clause at the end of its predicate, which is dynamic if it is new. */
  void add(Rule rule);

  /**
   * Makes these the only clauses of a dynamic predicate. From then on the predicate is input, not
   * state: snapshots leave it out, so supply it again before each query that needs it.
   */
  void supply(Indicator predicate, List<? extends Term> facts);

  Definition definition(Indicator predicate);

  /** Has each solution tell which of this predicate's clauses it rests on. */
  void watch(Indicator predicate);

  /** Opens a query, and closes the one before. */
  Query query(Term goal);

  /** Opens a call that tries only its predicate's clauses from one index up to another. */
  Query query(Term goal, int fromRule, int toRule);

  /**
   * Opens a query from text, with or without its full stop.
   *
   * @throws PrologException for a syntax error
   */
  Query query(String goal);

  /** Like {@link #query(Term)}, but slower, and each solution has its proof. */
  Query prove(Term goal);

  /**
   * Like {@link #prove(Term)}, but may leave out what lies deeper than this many levels. It is far
   * faster for a search, since calls below that can be answered from memory.
   */
  default Query prove(Term goal, int levels) {
    return prove(goal);
  }

  /** The first solution. */
  default Optional<Solution> once(Term goal) {
    try (Query query = query(goal)) {
      return query.next();
    }
  }

  /** Where the first full stop in the text ends, or -1 if more text is needed. */
  int endOfClause(String text);

  /** How many inferences the latest query has used. */
  long inferences();

  /** How many of those were only counted, since their calls were answered from memory. */
  long inferencesSaved();

  /** The present state. While nothing changes, this costs nothing and gives the same object. */
  Snapshot snapshot();

  /** Returns to a state of this engine or of a copy. The cost is that of what differs. */
  void restore(Snapshot snapshot);
}
