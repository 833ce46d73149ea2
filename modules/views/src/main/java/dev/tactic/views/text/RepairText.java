package dev.tactic.views.text;

import dev.tactic.analysis.Repair;
import dev.tactic.analysis.SeatResult;
import dev.tactic.game.text.Numbers;
import java.util.ArrayList;
import java.util.List;

/** What a repair came to, for a person. */
public final class RepairText {
  /** A long list of exceptions is for the file, and not for the screen. */
  private static final int MOST_DIFF_LINES = 150;

  private RepairText() {}

  /** As in {@code 2 rules (block, centre) and 1 exception}. */
  public static String additions(Repair.Result result) {
    if (result.edit() != null) {
      return "one edit";
    }
    String exceptions = Numbers.counted(result.exceptions().size(), "exception");
    if (result.rules().isEmpty()) {
      return exceptions;
    }
    return Numbers.counted(result.rules().size(), "rule")
        + (" (" + String.join(", ", result.rules()) + ") and ")
        + (result.exceptions().isEmpty() ? "no exception" : exceptions);
  }

  /** The diff, and then the verdicts on the new text. */
  public static List<StyledLine> change(Repair.Result result) {
    List<StyledLine> lines = new ArrayList<>();
    List<String> diff =
        result.diff().isEmpty() ? List.of() : List.of(result.diff().split("\n", -1));
    for (String line : diff.subList(0, Math.min(diff.size(), MOST_DIFF_LINES))) {
      lines.add(StyledLine.of(style(line), line));
    }
    if (diff.size() > MOST_DIFF_LINES) {
      lines.add(
          StyledLine.of(
              Style.FAINT,
              "... and " + Numbers.counted(diff.size() - MOST_DIFF_LINES, "more line")));
      lines.add(new StyledLine());
    }
    if (result.edit() != null) {
      lines.add(StyledLine.of(result.edit().toString()));
    }
    for (SeatResult seat : result.report().seats()) {
      lines.add(
          StyledLine.of(Style.STRONG, "As " + seat.seat() + ": ").add(Style.GOOD, seat.headline()));
    }
    return lines;
  }

  private static Style style(String line) {
    if (line.startsWith("@@") || line.startsWith("+++ ") || line.startsWith("--- ")) {
      return Style.FAINT;
    }
    return line.startsWith("+") ? Style.GOOD : line.startsWith("-") ? Style.BAD : Style.PLAIN;
  }

  /** The plans or clauses that the exceptions overrule, the worst first. */
  public static List<StyledLine> causes(Repair.Result result) {
    List<StyledLine> lines = new ArrayList<>();
    if (!result.exceptions().isEmpty()) {
      lines.add(new StyledLine());
      lines.add(StyledLine.of("What needed the most exceptions:"));
    }
    for (Repair.Cause cause : result.causes()) {
      String count = Numbers.grouped(cause.exceptions());
      lines.add(
          new StyledLine()
              .padTo(6 - count.length())
              .add(count + "  " + cause.why())
              .add(Style.FAINT, cause.source() == null ? "" : "  " + cause.source().fileAndLine()));
    }
    return lines;
  }
}
