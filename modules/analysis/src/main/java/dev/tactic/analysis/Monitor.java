package dev.tactic.analysis;

import dev.tactic.game.Mark;

/** Watches a verification, and can stop it. Any worker may call it. */
public interface Monitor {
  Monitor NONE = new Monitor() {};

  /** The seat has been asked about this many positions, up to this ply. Calls never overlap. */
  default void progress(Mark seat, int ply, long positions) {}

  /** A seat has its result. The next seat, or the game's conduct, may still take long. */
  default void judged(SeatResult result) {}

  /**
   * The last seat of this report is refuted, and the search for the cause begins. That cannot
   * change the verdict.
   */
  default void diagnosing(Report soFar) {}

  /** Asked every few milliseconds. True leaves the seats that remain {@code undecided}. */
  default boolean cancelled() {
    return false;
  }
}
