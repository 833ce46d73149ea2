package dev.tactic.views.text;

import java.util.ArrayList;
import java.util.List;

/** A game as boards side by side, in as many bands as the width needs. */
final class FilmStrip {
  private static final int INDENT = 2;
  private static final int GAP = 2;

  private FilmStrip() {}

  static List<StyledLine> of(List<GameFrame> frames, int width) {
    int pitch = 3 * frames.get(0).position().board().cols() + GAP;
    int perBand = Math.max(1, (width - INDENT + GAP) / pitch);
    List<StyledLine> lines = new ArrayList<>();
    for (int first = 0; first < frames.size(); first += perBand) {
      lines.addAll(band(frames.subList(first, Math.min(frames.size(), first + perBand)), pitch));
      lines.add(new StyledLine());
    }
    return lines;
  }

  private static List<StyledLine> band(List<GameFrame> frames, int pitch) {
    List<StyledLine> lines = new ArrayList<>();
    for (int i = 0; i < frames.size(); i++) {
      List<StyledLine> picture = picture(frames.get(i));
      for (int row = 0; row < picture.size(); row++) {
        if (i == 0) {
          lines.add(new StyledLine());
        }
        lines.get(row).padTo(INDENT + i * pitch).add(picture.get(row));
      }
    }
    return lines;
  }

  private static List<StyledLine> picture(GameFrame frame) {
    List<StyledLine> picture = new ArrayList<>();
    picture.add(StyledLine.of(frame.isMistake() ? Style.BAD : Style.FAINT, " " + frame.caption()));
    picture.addAll(
        new BoardDrawing(frame.position())
            .move(frame.cell(), frame.isMistake() ? Style.BAD : Style.STRONG)
            .suggest(frame.better())
            .point(frame.lineCells())
            .rows());
    return picture;
  }
}
