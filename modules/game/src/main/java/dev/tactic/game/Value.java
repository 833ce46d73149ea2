package dev.tactic.game;

/** How a game ends for one side under perfect play. The best comes first. */
public enum Value {
  WIN,
  DRAW,
  LOSS;

  /** The same ending, as the other side sees it. */
  public Value opposite() {
    return this == WIN ? LOSS : this == LOSS ? WIN : DRAW;
  }

  public boolean isWorseThan(Value other) {
    return compareTo(other) > 0;
  }

  /** {@code win}, {@code draw} or {@code loss}. */
  @Override
  public String toString() {
    return this == WIN ? "win" : this == DRAW ? "draw" : "loss";
  }
}
