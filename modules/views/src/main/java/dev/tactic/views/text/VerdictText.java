package dev.tactic.views.text;

import dev.tactic.analysis.Diagnosis;
import dev.tactic.analysis.Lapse;
import dev.tactic.analysis.Mistake;
import dev.tactic.analysis.Refutation;
import dev.tactic.analysis.Report;
import dev.tactic.analysis.RouteResult;
import dev.tactic.analysis.SeatResult;
import dev.tactic.analysis.Verdict;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.game.Value;
import dev.tactic.players.Clue;
import dev.tactic.players.Conduct;
import dev.tactic.prolog.Location;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A verification's results for a person: each seat's verdict, its game, and the clause at fault.
 *
 * @param width the columns that boards may fill
 * @param proseWidth the columns at which sentences wrap
 */
public record VerdictText(Report report, Listings listings, int width, int proseWidth) {

  public List<StyledLine> lines() {
    List<StyledLine> lines = heading();
    // With gravity nearly every program can be beaten, so its bugs come first.
    if (report.board().gravity()) {
      lines.addAll(conduct());
      report.seats().forEach(seat -> lines.addAll(lapses(seat)));
    }
    report.seats().forEach(seat -> addSeat(seat, lines));
    for (Mark mark : report.notOffered()) {
      if (report.seat(mark).isEmpty() && !report.isForTwoPeople()) {
        lines.add(new StyledLine());
        lines.add(
            StyledLine.of(Style.STRONG, "As " + mark + ": ").add("not offered by its own game"));
      }
    }
    lines.addAll(report.board().gravity() ? List.of() : conduct());
    return lines;
  }

  /** The wins and blocks that a seat missed, with each clause quoted once. */
  private List<StyledLine> lapses(SeatResult seat) {
    List<StyledLine> lines = new ArrayList<>();
    Set<@Nullable Location> shown = new HashSet<>();
    for (Lapse lapse : seat.lapses()) {
      if (lines.isEmpty()) {
        lines.add(new StyledLine());
        lines.add(
            StyledLine.of(Style.STRONG, "Oversights as " + seat.seat() + ": ")
                .add(Style.BAD, "it misses a win or a block"));
      }
      lines.addAll(
          Wording.hanging(
              "  - ", new Clue(lapse.message(), lapse.source()).toString(), proseWidth));
      String way =
          lapse.typed() == null
              ? "The columns played: " + Wording.moves(report.board(), lapse.game()) + "."
              : "To see it, run "
                  + lapse.start()
                  + ". and type these lines: "
                  + String.join("  ", lapse.typed());
      Stream.of(way, lapse.luck())
          .filter(Objects::nonNull)
          .forEach(text -> lines.addAll(Wording.hanging("    ", text, proseWidth)));
      lines.addAll(shown.add(lapse.source()) ? listings.quoted(lapse.source()) : List.of());
    }
    return lines;
  }

  /** The beginning of {@link #lines()}, down to where the last seat's clues will stand. */
  public List<StyledLine> beforeTheClues() {
    List<StyledLine> lines = heading();
    int last = report.seats().size() - 1;
    report.seats().subList(0, last).forEach(seat -> addSeat(seat, lines));
    lines.add(new StyledLine());
    lines.addAll(verdict(report.seats().get(last)));
    return lines;
  }

  private List<StyledLine> heading() {
    List<StyledLine> lines = new ArrayList<>();
    lines.add(
        StyledLine.of(Style.STRONG, report.player())
            .add(" on " + report.board() + ", goal " + report.goal()));
    if (report.entry() != null) {
      Wording.wrapped(report.entry().description(), proseWidth)
          .forEach(part -> lines.add(StyledLine.of(part)));
    }
    return lines;
  }

  private void addSeat(SeatResult seat, List<StyledLine> lines) {
    lines.add(new StyledLine());
    lines.addAll(lines(seat));
    lines.addAll(routes(seat.seat()));
  }

  /** Where the ways through the menus differ, those of each verdict. */
  private List<StyledLine> routes(Mark seat) {
    Map<Verdict, List<String>> ways = new EnumMap<>(Verdict.class);
    for (RouteResult route : report.routes()) {
      if (route.seat() == seat) {
        ways.computeIfAbsent(route.verdict(), absent -> new ArrayList<>())
            .add((route.start() + ". " + String.join(" ", route.answers())).strip());
      }
    }
    List<StyledLine> lines = new ArrayList<>();
    if (ways.size() > 1) {
      lines.add(StyledLine.of(Style.STRONG, "  It depends on what you type:"));
      ways.forEach(
          (verdict, typed) ->
              lines.addAll(
                  Wording.hanging(
                      "  - ", verdict + ": " + String.join("  |  ", typed), proseWidth)));
    }
    return lines;
  }

  /** The faults of the program's own game, and its endings. */
  public List<StyledLine> conduct() {
    Conduct conduct = report.conduct();
    if (conduct == null
        || (conduct.faults().isEmpty()
            && conduct.endings().isEmpty()
            && !report.isForTwoPeople())) {
      return List.of();
    }
    List<StyledLine> lines = new ArrayList<>(List.of(new StyledLine()));
    StyledLine heading = StyledLine.of(Style.STRONG, "The game itself: ");
    if (conduct.breaksTheRules()) {
      lines.add(heading.add(Style.BAD, "breaks the rules"));
    } else if (!conduct.faults().isEmpty()) {
      lines.add(heading.add(Style.DOUBT, "worth a look"));
    } else if (conduct.endings().isEmpty()) {
      lines.add(heading.add(Style.DOUBT, "no end was reached"));
    } else {
      lines.add(heading.add(Style.GOOD, "no fault found"));
    }
    for (Conduct.Fault fault : conduct.faults()) {
      lines.addAll(
          Wording.hanging(
              "  - ", new Clue(fault.message(), fault.source()).toString(), proseWidth));
      lines.addAll(
          Wording.hanging(
              "    ",
              "To see it, run "
                  + fault.start()
                  + ". and type these lines: "
                  + String.join("  ", fault.typed()),
              proseWidth));
      lines.addAll(listings.quoted(fault.source()));
      if (fault.cause() != null) {
        lines.addAll(Wording.hanging("    The cause: ", fault.cause().toString(), proseWidth));
      }
    }
    conduct
        .endings()
        .forEach(
            (result, words) -> {
              String who = report.isForTwoPeople() ? "the first player" : "it";
              String when =
                  result == Value.DRAW
                      ? "At a draw"
                      : "When " + who + (result == Value.WIN ? " wins" : " loses");
              lines.addAll(
                  Wording.hanging(
                      "  ",
                      when + (words.isEmpty() ? ", it says nothing." : ": \"" + words + "\""),
                      proseWidth));
            });
    return lines;
  }

  public List<StyledLine> lines(SeatResult seat) {
    return lines(seat, true);
  }

  /** The same for a student whose work is being marked, who is told the cause and not the mend. */
  public List<StyledLine> linesWithoutMend(SeatResult seat) {
    return lines(seat, false);
  }

  private List<StyledLine> verdict(SeatResult seat) {
    List<StyledLine> lines = new ArrayList<>();
    Style style = seat.proved() ? Style.GOOD : seat.refuted() ? Style.BAD : Style.DOUBT;
    lines.add(StyledLine.of(Style.STRONG, "As " + seat.seat() + ": ").add(style, seat.headline()));
    Refutation refutation = seat.refutation();
    if (refutation != null) {
      lines.add(new StyledLine());
      lines.addAll(FilmStrip.of(GameFrame.of(report.board(), refutation), width));
      lines.addAll(legend(refutation.diagnosis()));
    }
    for (String detail : seat.details()) {
      Wording.wrapped(detail, proseWidth - 2)
          .forEach(part -> lines.add(StyledLine.of("  " + part)));
    }
    lines.addAll(listings.quoted(placeOfFault(seat)));
    return lines;
  }

  private List<StyledLine> lines(SeatResult seat, boolean withMend) {
    List<StyledLine> lines = verdict(seat);
    Refutation refutation = seat.refutation();
    if (refutation != null) {
      lines.addAll(causes(refutation.diagnosis(), placeOfFault(seat), withMend));
    }
    if (!seat.examples().isEmpty()) {
      lines.add(StyledLine.of("  For example:"));
    }
    for (Mistake example : seat.examples()) {
      lines.add(StyledLine.of("    " + example.position() + "  " + example.sentence()));
    }
    return lines;
  }

  private static List<StyledLine> legend(Diagnosis diagnosis) {
    String marks = diagnosis.marked() == null ? "" : "    ? the mistake    * a better cell";
    marks += diagnosis.lines().isEmpty() ? "" : "    ( ) the lines concerned";
    return marks.isEmpty()
        ? List.of()
        : List.of(StyledLine.of(Style.FAINT, "  [ ] the move" + marks));
  }

  /** The clues with the clause of the first, then the scores, the mend and the query. */
  private List<StyledLine> causes(Diagnosis diagnosis, @Nullable Location shown, boolean withMend) {
    List<StyledLine> lines = new ArrayList<>();
    List<Clue> clues = diagnosis.clues();
    for (int index = 0; index < clues.size(); index++) {
      if (index == 0) {
        lines.add(new StyledLine());
        lines.add(StyledLine.of(Style.STRONG, "  Where to look:"));
      }
      lines.addAll(Wording.hanging("  - ", clues.get(index).toString(), proseWidth));
      Position board = clues.get(index).board();
      if (board != null) {
        new BoardDrawing(board)
            .rows()
            .forEach(row -> lines.add(new StyledLine().padTo(10).add(row)));
      }
      if (index == 0 && !Objects.equals(clues.get(0).source(), shown)) {
        lines.addAll(listings.quoted(clues.get(0).source()));
      }
    }
    lines.addAll(MoveText.scores(diagnosis.scores()));
    if (withMend && diagnosis.mend() != null) {
      lines.addAll(Wording.hanging("  Try this: ", diagnosis.mend().toString(), proseWidth));
    }
    if (diagnosis.query() != null) {
      lines.add(StyledLine.of("  To see it in SWI-Prolog:"));
      lines.add(StyledLine.of("    ?- " + diagnosis.query()));
    }
    return lines;
  }

  /** The clause that made the mistake, or else the line that the seat's message is about. */
  public static @Nullable Location placeOfFault(SeatResult seat) {
    Mistake mistake = seat.refutation() == null ? null : seat.refutation().diagnosis().marked();
    return seat.source() != null || mistake == null ? seat.source() : mistake.source();
  }
}
