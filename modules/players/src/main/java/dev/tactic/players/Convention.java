package dev.tactic.players;

import dev.tactic.prolog.Indicator;
import java.util.Locale;

/** How a program is asked for its move. A file's convention is the first that it defines. */
public enum Convention {
  LIST("choose", 3),
  PLANS("plan", 3),
  ROWS("move", 4),
  FACTS("move", 1);

  private final String predicate;
  private final int arity;

  Convention(String predicate, int arity) {
    this.predicate = predicate;
    this.arity = arity;
  }

  /** The predicate that gives the move. */
  public Indicator entry() {
    return new Indicator(predicate, arity);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
