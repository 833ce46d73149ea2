package dev.tactic.players.keyboard.play;

import java.util.ArrayList;
import java.util.List;

/**
 * How moves are typed.
 *
 * @param description as in "a row and a column"
 * @param inputs the lines of each move; once it is learnt, in the order of the cells. With gravity
 *     there is one for each column
 */
public record MoveSpelling(String description, List<List<String>> inputs) {
  public List<String> lines(int cell) {
    return inputs.get((cell - 1) % inputs.size());
  }

  /** The same inputs in the order of the cells that they were seen to name. */
  public MoveSpelling naming(List<Integer> cells, String description) {
    List<List<String>> ordered = new ArrayList<>(inputs);
    for (int input = 0; input < cells.size(); input++) {
      ordered.set((cells.get(input) - 1) % inputs.size(), inputs.get(input));
    }
    return new MoveSpelling(description, List.copyOf(ordered));
  }
}
