package dev.tactic.views.text;

import dev.tactic.analysis.Mistake;
import dev.tactic.analysis.Refutation;
import dev.tactic.game.Board;
import dev.tactic.game.Position;
import java.util.ArrayList;
import java.util.List;

/**
 * One board of a drawn game.
 *
 * @param position the position after the move
 * @param cell the move; 0 for the empty board of a game with no moves
 * @param better for the mistake, the cells that would have held; for other moves, none
 */
public record GameFrame(Position position, int cell, List<Integer> better) {
  public static List<GameFrame> of(Board board, Refutation refutation) {
    Mistake mistake = refutation.mistake();
    List<GameFrame> frames = new ArrayList<>();
    Position position = Position.empty(board);
    for (int cell : refutation.game()) {
      position = position.play(cell);
      boolean wrong = mistake != null && mistake.ply() == position.plies();
      frames.add(
          new GameFrame(position, cell, wrong && mistake != null ? mistake.better() : List.of()));
    }
    return frames.isEmpty() ? List.of(new GameFrame(position, 0, List.of())) : frames;
  }

  public boolean isMistake() {
    return !better.isEmpty();
  }

  /** As in {@code 4. o 3?}, with the question mark for the mistake. */
  public String caption() {
    return cell == 0
        ? "start"
        : position.plies()
            + ". "
            + position.toMove().opponent()
            + " "
            + cell
            + (isMistake() ? "?" : "");
  }
}
