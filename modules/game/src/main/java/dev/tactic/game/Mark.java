package dev.tactic.game;

/** A player's mark, and so a seat. {@link #X} moves first. */
public enum Mark {
  X,
  O;

  public Mark opponent() {
    return this == X ? O : X;
  }

  /** {@code x} or {@code o}. */
  @Override
  public String toString() {
    return this == X ? "x" : "o";
  }

  /** When it moves: "first" or "second". */
  public String order() {
    return this == X ? "first" : "second";
  }
}
