package dev.tactic.views.assignment;

import dev.tactic.analysis.Report;
import dev.tactic.analysis.SeatResult;
import dev.tactic.analysis.assignment.Finding;
import dev.tactic.views.text.BoardDrawing;
import dev.tactic.views.text.Listings;
import dev.tactic.views.text.Style;
import dev.tactic.views.text.StyledLine;
import dev.tactic.views.text.VerdictText;
import dev.tactic.views.text.Wording;
import java.util.ArrayList;
import java.util.List;

/**
 * Why one check earned what it did: the game or the position, the sentence, and the clause. It
 * never gives the mend.
 *
 * @param reports the verifications behind the goals
 */
public record FindingText(List<Report> reports, Listings listings, int width, int proseWidth) {

  /** The lines, which end with the working of a partial credit if there is one. */
  public List<StyledLine> lines(Finding finding, String working) {
    List<StyledLine> lines = new ArrayList<>();
    SeatResult seat = finding.seat();
    if (seat != null) {
      VerdictText text = new VerdictText(reports.get(0), listings, width, proseWidth);
      lines.addAll(text.linesWithoutMend(seat));
    } else {
      Finding.Misplay misplay = finding.misplay();
      if (misplay != null) {
        drawing(misplay).forEach(row -> lines.add(StyledLine.of("  ").add(row)));
      }
      lines.addAll(Wording.hanging("  ", finding.message(), proseWidth));
      lines.addAll(listings.quoted(finding.source()));
    }
    if (!working.isEmpty()) {
      lines.addAll(Wording.hanging("  ", working, proseWidth));
    }
    return lines;
  }

  private static List<StyledLine> drawing(Finding.Misplay misplay) {
    int cell = misplay.cell();
    return new BoardDrawing(cell == 0 ? misplay.position() : misplay.position().play(cell))
        .move(cell, Style.BAD)
        .suggest(misplay.right())
        .rows();
  }
}
