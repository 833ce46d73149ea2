package dev.tactic.prolog.machine;

import dev.tactic.prolog.database.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Turns hot code into JVM code, where the platform has a service for that. The code must do exactly
 * what the interpreter would: no answer and no count of inferences may show that it ran.
 */
public interface CodeGenerator {
  /** The most clauses that a predicate with code of its own can have. */
  int MOST_CLAUSES = Long.SIZE;

  /** The most arguments of such a predicate, and the most slots of a clause with code. */
  int MOST_SLOTS = 120;

  /** Code for a static predicate. It leaves clauses that never ran to the interpreter. */
  PredicateCode predicate(Predicate predicate);

  /** Code for a body from this goal on, or null if it would only return to the interpreter. */
  @Nullable GoalCode body(Instruction goal);
}
