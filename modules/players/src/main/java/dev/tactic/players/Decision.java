package dev.tactic.players;

import dev.tactic.prolog.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A legal move and its reason.
 *
 * @param why a plan's reason, or the goal that tells which alternative was taken
 * @param choices the cells of every plan that shares the reason, ascending; the cell among them
 * @param source the plan or clause that chose it
 */
public record Decision(int cell, String why, List<Integer> choices, @Nullable Location source) {
  public Decision {
    choices = List.copyOf(choices);
  }
}
