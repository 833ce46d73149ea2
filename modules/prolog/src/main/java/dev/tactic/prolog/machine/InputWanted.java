package dev.tactic.prolog.machine;

/**
 * Thrown by a deterministic built-in that needs a line which has not been typed yet. It must have
 * changed nothing, since the search pauses before the call and makes it again later.
 */
public final class InputWanted extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public InputWanted() {
    super(null, null, false, false);
  }
}
