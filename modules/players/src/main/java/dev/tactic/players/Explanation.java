package dev.tactic.players;

import dev.tactic.prolog.Location;
import dev.tactic.prolog.Proof;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A decision with its grounds.
 *
 * @param cells the cells that mattered, ascending
 * @param proof one root for a program; none for a player without rules
 */
public record Explanation(Decision decision, List<Integer> cells, List<Step> proof) {
  /**
   * One goal of a proof.
   *
   * @param cells the cells that this goal and those below it are about
   * @param shortened whether children were left out, because the proof is huge
   */
  public record Step(
      Proof.Kind kind,
      String goal,
      @Nullable Location source,
      List<Integer> cells,
      List<Step> children,
      boolean shortened) {}

  /** The move and its reason on one line, and then the proof with a goal on each line. */
  public String text() {
    StringBuilder text = new StringBuilder("Cell " + decision.cell() + ": " + decision.why());
    proof.forEach(root -> append(text, root, "  "));
    return text.toString();
  }

  /** The {@link #text}. */
  @Override
  public String toString() {
    return text();
  }

  private static void append(StringBuilder text, Step step, String indent) {
    text.append('\n').append(indent).append(step.goal());
    if (step.source() != null) {
      text.append("  % ").append(step.source().fileAndLine());
    }
    step.children().forEach(child -> append(text, child, indent + "  "));
    if (step.shortened()) {
      text.append('\n').append(indent).append("  ...");
    }
  }
}
