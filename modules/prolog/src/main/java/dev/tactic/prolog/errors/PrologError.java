package dev.tactic.prolog.errors;

import dev.tactic.prolog.data.HeapTerm;
import org.jspecify.annotations.Nullable;

/** A ball on its way to a {@code catch/3}. {@link Errors} makes the standard ones. */
public final class PrologError extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient HeapTerm term;
  private final boolean formal;
  private final transient @Nullable CallSite site;

  public PrologError(HeapTerm term, boolean formal, @Nullable CallSite site) {
    super(null, null, false, false);
    this.term = term;
    this.formal = formal;
    this.site = site;
  }

  /** Throws any term, as {@code throw/1} does. */
  public static PrologError of(HeapTerm ball) {
    return new PrologError(ball, false, null);
  }

  /** The ball; or, if {@link #isFormal}, just the first argument of its {@code error/2}. */
  public HeapTerm term() {
    return term;
  }

  /** Whether the machine has yet to wrap the term and add its context. */
  public boolean isFormal() {
    return formal;
  }

  /** Where it was thrown, once it has left a query uncaught. */
  public @Nullable CallSite site() {
    return site;
  }
}
