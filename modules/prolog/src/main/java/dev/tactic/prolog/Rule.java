package dev.tactic.prolog;

import org.jspecify.annotations.Nullable;

/**
 * A clause. A fact has the body {@code true}. Variables keep the names that the source gave them.
 *
 * @param location where it starts; null for a clause that was asserted
 */
public record Rule(Term head, Term body, @Nullable Location location) {
  public static Rule fact(Term head) {
    return new Rule(head, Term.atom("true"), null);
  }
}
