package dev.tactic.plancompiler.formula;

/**
 * Something in one goal that the compiler cannot follow. The engine takes over in just those
 * positions that reach the goal. The message completes "the guard ...".
 */
public final class Obstacle extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public Obstacle(String message) {
    super(message, null, false, false);
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
