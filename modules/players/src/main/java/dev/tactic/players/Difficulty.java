package dev.tactic.players;

import java.util.Locale;

/** How often an agent plays a random cell. Other players ignore it. */
public enum Difficulty {
  CLUMSY(40),
  DISTRACTED(15),
  FOCUSED(0);

  private final int percent;

  Difficulty(int percent) {
    this.percent = percent;
  }

  /** Of a hundred moves, how many are random. */
  public int percent() {
    return percent;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
