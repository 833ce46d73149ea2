package dev.tactic.grading.report;

import dev.tactic.analysis.Refutation;
import dev.tactic.game.Board;
import dev.tactic.game.Line;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.grading.judge.Grade;
import dev.tactic.views.text.GameFrame;
import dev.tactic.views.text.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One board of a game, for a template.
 *
 * @param label what it shows, for a reader who cannot see it
 * @param cells the style classes of each cell
 */
record BoardPicture(String caption, boolean mistake, String label, int cols, List<String> cells) {
  static List<BoardPicture> of(Board board, Refutation refutation) {
    return GameFrame.of(board, refutation).stream().map(BoardPicture::of).toList();
  }

  static List<BoardPicture> of(Board board, Grade.LostGame game) {
    List<BoardPicture> pictures = new ArrayList<>();
    for (int ply = 1; ply <= game.moves().size(); ply++) {
      Position position = Position.after(board, game.moves().subList(0, ply));
      List<Integer> better = ply == game.markedPly() ? game.better() : List.of();
      pictures.add(of(new GameFrame(position, game.moves().get(ply - 1), better)));
    }
    return pictures;
  }

  /** The board after a wrong move, or before it where there was no legal one. */
  static BoardPicture of(Position before, int cell, List<Integer> better) {
    return cell == 0
        ? of(new GameFrame(before, 0, better), before.toMove() + " to move", false)
        : of(new GameFrame(before.play(cell), cell, better));
  }

  /** A board that no game need have led to. */
  static BoardPicture of(Position position) {
    return of(new GameFrame(position, 0, List.of()), "", false);
  }

  static BoardPicture of(GameFrame frame) {
    return of(frame, frame.caption(), frame.isMistake());
  }

  private static BoardPicture of(GameFrame frame, String caption, boolean mistake) {
    Position position = frame.position();
    String better = frame.isMistake() ? "; better: " + Wording.cells(frame.better()) : "";
    return new BoardPicture(
        caption,
        mistake,
        position + better,
        position.board().cols(),
        IntStream.rangeClosed(1, position.board().cells())
            .mapToObj(cell -> classes(frame, cell))
            .toList());
  }

  private static String classes(GameFrame frame, int cell) {
    Position position = frame.position();
    return position.at(cell).map(Mark::toString).orElse("e")
        + (cell == frame.cell() ? " last" : "")
        + (frame.better().contains(cell) ? " better" : "")
        + (frame.lineCells().contains(cell) ? " lined" : "")
        + (position.winningLine().map(Line::cells).orElse(List.of()).contains(cell) ? " won" : "");
  }
}
