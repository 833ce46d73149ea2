package dev.tactic.views.assignment;

import dev.tactic.analysis.assignment.CheckResult;
import dev.tactic.analysis.assignment.Credit;
import dev.tactic.analysis.assignment.Finding;
import dev.tactic.analysis.assignment.MarkSheet;
import dev.tactic.players.PlayerEntry;
import dev.tactic.views.text.Listings;
import dev.tactic.views.text.Style;
import dev.tactic.views.text.StyledLine;
import dev.tactic.views.text.Wording;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/**
 * A mark for a person: a line for each check, and then the reason for each lost point.
 *
 * @param listings the submission's sources, to quote the clause at fault
 * @param width the columns that boards may fill
 * @param proseWidth the columns at which sentences wrap
 */
public record MarkSheetText(MarkSheet sheet, Listings listings, int width, int proseWidth) {
  private static final int POINTS_COLUMN = 11;
  private static final int NAME_COLUMN = 25;

  public List<StyledLine> lines() {
    List<StyledLine> lines = new ArrayList<>();
    lines.add(
        StyledLine.of(Style.STRONG, sheet.assignment().title())
            .add(": " + sheet.submission().program().source().name()));
    PlayerEntry entry = sheet.entry();
    if (entry != null) {
      lines.addAll(Wording.hanging("", entry.description(), proseWidth));
    }
    lines.add(new StyledLine());
    sheet.checks().forEach(result -> lines.add(row(result)));
    FindingText reasons = new FindingText(sheet.reports(), listings, width, proseWidth);
    for (CheckResult result : sheet.checks()) {
      if (!result.passed() && !result.check().byHand()) {
        lines.add(new StyledLine());
        lines.add(
            StyledLine.of(Style.STRONG, result.check().name())
                .add(Style.FAINT, "  (" + result.check().requirement().description() + ")"));
        lines.addAll(reasons.lines(result.finding(), result.working()));
      }
    }
    lines.add(new StyledLine());
    sheet
        .doubts()
        .forEach(doubt -> lines.addAll(Wording.hanging("To review: ", doubt, proseWidth)));
    lines.add(StyledLine.of(Style.STRONG, total(sheet)));
    return lines;
  }

  /** As in {@code Score: 70 of 100}. */
  public static String total(MarkSheet sheet) {
    BigDecimal score = sheet.score();
    String of = " of " + Credit.text(sheet.assignment().points());
    return score != null
        ? "Score: " + Credit.text(score) + of
        : "No score yet, as a check is "
            + (sheet.has(Finding.Status.UNDECIDED) ? "undecided" : "marked by hand")
            + ". The others earn "
            + (Credit.text(sheet.earnedSoFar()) + of + ".");
  }

  private static StyledLine row(CheckResult result) {
    Finding.Status status = result.finding().status();
    Style style =
        switch (status) {
          case PASSED -> Style.GOOD;
          case FAILED -> Style.BAD;
          case UNDECIDED -> Style.DOUBT;
          case BY_HAND -> Style.FAINT;
        };
    BigDecimal earned = result.earned();
    return StyledLine.of(style, status.toString())
        .padTo(POINTS_COLUMN)
        .add((earned == null ? "?" : Credit.text(earned)) + " of ")
        .add(Credit.text(result.check().points()) + " ")
        .padTo(NAME_COLUMN)
        .add(result.check().name())
        .add(Style.FAINT, result.starterPasses() ? "  (the starter code alone passes this)" : "");
  }
}
