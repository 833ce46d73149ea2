package dev.tactic.players.explain;

import dev.tactic.players.MoveFailure;
import dev.tactic.prolog.Solution;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One move of a program, laid open.
 *
 * @param alternatives the plans or clauses that can choose, in the program's order
 * @param solution the one that gave the move; null if there was no legal move
 * @param failure why there was none
 */
public record Inspection(
    ProgramProbe probe,
    List<ExplainedSeat.Alternative> alternatives,
    @Nullable Solution solution,
    @Nullable MoveFailure failure) {
  /** The number of the alternative that chose, or -1. */
  public int chosen() {
    return solution == null ? -1 : probe.chooser().indexOf(solution.watchedRule());
  }

  /** What the program's author calls an alternative. */
  public String kind() {
    return probe.call().givesReasons() ? "plan" : "clause";
  }

  /** Another move of the same program. */
  public Inspection at(ProgramProbe other, @Nullable Solution made) {
    return new Inspection(other, alternatives, made, null);
  }

  /** The cell that was played; 0 for no legal move. */
  public int cell() {
    return solution == null ? 0 : probe.call().cell(solution);
  }
}
