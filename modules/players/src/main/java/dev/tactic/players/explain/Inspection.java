package dev.tactic.players.explain;

import dev.tactic.prolog.Solution;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One move of a program, laid open.
 *
 * @param alternatives the plans or clauses that can choose, in the program's order
 * @param solution the one that gave the move; null if there was no legal move
 */
public record Inspection(
    ProgramProbe probe, List<ExplainedSeat.Alternative> alternatives, @Nullable Solution solution) {
  /** The number of the alternative that chose, or -1. */
  public int chosen() {
    return solution == null ? -1 : probe.chooser().indexOf(solution.watchedRule());
  }

  /** What the program's author calls an alternative. */
  public String kind() {
    return probe.call().givesReasons() ? "plan" : "clause";
  }
}
