package dev.tactic.game;

/** A board, position or move that cannot be. The message is the reason, fit to show to a person. */
public final class Refusal extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  Refusal(String reason) {
    super(reason);
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
