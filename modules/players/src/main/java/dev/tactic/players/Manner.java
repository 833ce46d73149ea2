package dev.tactic.players;

/**
 * How computer players behave in a {@link Match}.
 *
 * @param thinkMillis how long each waits before it moves
 * @param vary whether a player draws at random among its {@linkplain Decision#choices choices}
 */
public record Manner(Difficulty difficulty, long thinkMillis, boolean vary) {
  /** Focused, and without a pause. */
  public static final Manner PROMPT = new Manner(Difficulty.FOCUSED, 0, false);
}
