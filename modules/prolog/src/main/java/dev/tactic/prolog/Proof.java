package dev.tactic.prolog;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a goal succeeded. The clauses of the library are folded away.
 *
 * @param goal the goal with its final bindings
 * @param location the clause that proved it, or the call of a built-in or negation
 * @param shortened whether children were left out, because the proof is huge
 */
public record Proof(
    Kind kind, Term goal, @Nullable Location location, List<Proof> children, boolean shortened) {
  /** What proved a goal. */
  public enum Kind {
    RULE,
    FACT,
    /** A built-in or library predicate. Its children are the program's goals that it called. */
    BUILT_IN,
    NEGATION
  }
}
