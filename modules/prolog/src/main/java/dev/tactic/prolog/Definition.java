package dev.tactic.prolog;

import java.util.List;

/**
 * What a call from the module {@code user} would run.
 *
 * @param rules the clauses, in order; none unless the origin is the program or provided code
 * @param plain whether the rules mean what they say when read in {@code user}: false for a
 *     predicate that is tabled, belongs to another module, or is not written in Prolog there
 */
public record Definition(Origin origin, boolean dynamic, boolean plain, List<Rule> rules) {
  /** Who defined a predicate. */
  public enum Origin {
    /** A loaded file, an assertion, {@link Engine#add} or {@link Engine#supply}. */
    PROGRAM,
    /** {@link Engine#provide}. */
    PROVIDED,
    /** The engine, {@link Engine#addLibrary} or {@link Engine#define}. */
    LIBRARY,
    /** Nobody. */
    UNDEFINED
  }
}
