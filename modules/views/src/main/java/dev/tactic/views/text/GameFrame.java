package dev.tactic.views.text;

import dev.tactic.analysis.Mistake;
import dev.tactic.analysis.Refutation;
import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Line;
import dev.tactic.game.Position;
import java.util.ArrayList;
import java.util.List;

/**
 * One board of a drawn game.
 *
 * @param position the position after the move
 * @param cell the move; 0 for the empty board of a game with no moves
 * @param better for the mistake, the cells that would have held; for other moves, none
 * @param lineCells the cells of the lines that the game's idea is about, on the board that shows it
 */
public record GameFrame(
    Position position, int cell, List<Integer> better, List<Integer> lineCells) {
  /** A board with no lines drawn on it. */
  public GameFrame(Position position, int cell, List<Integer> better) {
    this(position, cell, better, List.of());
  }

  public static List<GameFrame> of(Board board, Refutation refutation) {
    Mistake marked = refutation.diagnosis().marked();
    int linesAt = plyOfTheLines(board, refutation);
    long lines = 0;
    for (Line line : refutation.diagnosis().lines()) {
      lines |= line.mask();
    }
    List<GameFrame> frames = new ArrayList<>();
    Position position = Position.empty(board);
    for (int cell : refutation.game()) {
      position = position.play(cell);
      List<Integer> better =
          marked != null && marked.ply() == position.plies() ? marked.better() : List.of();
      frames.add(
          new GameFrame(
              position, cell, better, Cells.list(position.plies() == linesAt ? lines : 0)));
    }
    return frames.isEmpty() ? List.of(new GameFrame(position, 0, List.of(), List.of())) : frames;
  }

  /** The first ply, from the marked move on, at which each line lacks one mark; else that move. */
  public static int plyOfTheLines(Board board, Refutation refutation) {
    Mistake marked = refutation.diagnosis().marked();
    int from = marked == null ? 0 : marked.ply();
    for (int ply = from; ply <= refutation.game().size(); ply++) {
      Position position = Position.after(board, refutation.game().subList(0, ply));
      if (refutation.diagnosis().lines().stream().allMatch(line -> isThreat(line, position))) {
        return ply;
      }
    }
    return from;
  }

  private static boolean isThreat(Line line, Position position) {
    long mask = line.mask();
    return Long.bitCount(mask & position.moves()) == 1
        && ((mask & position.x()) == 0 || (mask & position.o()) == 0);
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
            + position.board().choice(cell)
            + (isMistake() ? "?" : "");
  }
}
