package dev.tactic.plancompiler.unfold;

import dev.tactic.plancompiler.formula.Condition;
import dev.tactic.plancompiler.shape.Shape;
import java.util.List;

/**
 * What asking a plan does, in every position.
 *
 * @param moves its solutions, in order
 * @param cut where no later plan is tried
 * @param trouble where only the engine can tell, and the rest means nothing
 * @param obstacle why there is trouble; it completes "the guard ..."
 * @param work a guess at the engine's inferences in a typical position
 */
public record Guard(
    List<Move> moves, Condition cut, Condition trouble, String obstacle, double work) {
  /**
   * One solution.
   *
   * @param why the reason, if it was asked for
   */
  public record Move(Condition when, int cell, Shape why) {}

  public static Guard blocked(String obstacle) {
    return new Guard(List.of(), Condition.FALSE, Condition.TRUE, obstacle, 0);
  }
}
