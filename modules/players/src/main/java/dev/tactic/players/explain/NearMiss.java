package dev.tactic.players.explain;

import dev.tactic.players.Clue;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Term;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A goal that stands between a clause and a cell, and has no failing goal below it.
 *
 * @param needed some facts, any of which would have let the run succeed
 * @param odd whether it looks like a slip, such as a column off the board, and not like a plain
 *     "no" about this position
 * @param blocks whether the run never gets past it, as opposed to getting past with other values
 * @param progress how many goals succeed before it
 * @param plainGoal the goal, where there is no more to say than that it fails
 */
public record NearMiss(
    Clue clue,
    Indicator called,
    List<Term> needed,
    boolean odd,
    boolean blocks,
    int progress,
    @Nullable String plainGoal) {
  /** The most telling first. Of two slips the earlier may have caused the later. */
  public static Comparator<NearMiss> nearestFirst() {
    return Comparator.comparingInt((NearMiss miss) -> -miss.rank())
        .thenComparingInt(miss -> miss.odd() ? miss.progress() : -miss.progress());
  }

  /** A slip counts most, then a goal that stops the run and is alone in doing so. */
  public int rank() {
    return odd ? 4 : !blocks ? 0 : needed.isEmpty() ? 2 : 3;
  }
}
