package dev.tactic.analysis.assignment;

import dev.tactic.analysis.Report;
import dev.tactic.analysis.SeatResult;
import dev.tactic.analysis.Verdict;
import dev.tactic.game.Mark;
import dev.tactic.players.Conduct;
import dev.tactic.players.PlayerEntry;
import dev.tactic.prolog.Caveat;
import dev.tactic.prolog.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The reasons for a teacher to look at a verdict before it becomes a mark. */
public final class Doubts {
  public static final String FOR_TWO = "It is a game for two people, with no player of its own.";

  private Doubts() {}

  public static List<String> about(Report report) {
    List<String> doubts = new ArrayList<>();
    if (report.isForTwoPeople()) {
      doubts.add(FOR_TWO);
    } else {
      report.notOffered().forEach(mark -> doubts.add(notOffered(mark)));
    }
    if (report.seats().stream().anyMatch(SeatResult::refuted)) {
      doubts.addAll(aboutRefutationThrough(report.entry()));
    }
    PlayerEntry entry = report.entry();
    if (entry != null
        && entry.kind() == PlayerEntry.Kind.ADAPTER
        && report.seats().stream().allMatch(Doubts::failsItsFirstMove)) {
      doubts.add("It cannot make its first move through the adapter, which may not fit it.");
    }
    for (SeatResult seat : report.seats()) {
      seat.caveats().forEach(caveat -> doubts.add(about(caveat)));
      if (seat.alone() != null) {
        doubts.add(standsFor(seat.alone()));
      }
      if (report.levelsDiffer(seat.seat())) {
        doubts.add(levels(report, seat.seat()));
      }
    }
    doubts.addAll(aboutConduct(report));
    return doubts.stream().distinct().toList();
  }

  static List<String> aboutConduct(Report report) {
    Conduct conduct = report.conduct();
    return conduct == null
        ? List.of()
        : conduct.faults().stream()
            .filter(fault -> fault.kind() != Conduct.Kind.TAKES_BAD_MOVE)
            .map(Doubts::about)
            .toList();
  }

  private static boolean failsItsFirstMove(SeatResult seat) {
    return seat.refutation() != null
        && seat.verdict() != Verdict.SUBOPTIMAL
        && seat.refutation().game().size() < 2;
  }

  static String notOffered(Mark seat) {
    return "Its own game never lets it play as " + seat + ".";
  }

  static String about(Caveat caveat) {
    return Finding.sentence("SWI-Prolog may play it otherwise: " + caveat);
  }

  static List<String> aboutRefutationThrough(@Nullable PlayerEntry entry) {
    return entry != null && entry.guessed().contains(PlayerEntry.Guess.PLAYER)
        ? List.of(
            "It is refuted through " + entry.goal() + ", which Tactic guessed to be its player.")
        : List.of();
  }

  /** A fault of the game, with the way to see it. */
  public static String about(Conduct.Fault fault) {
    Location place = fault.source();
    return (place == null ? "" : place.fileAndLine() + ": ")
        + fault.message()
        + " To see it, run `"
        + fault.start()
        + "` and type `"
        + String.join("  ", fault.typed())
        + "`.";
  }

  static String standsFor(String predicate) {
    return "Only "
        + predicate
        + " was judged. The rest of the program is out of reach, such as behind a window or a socket.";
  }

  private static String levels(Report report, Mark seat) {
    return "As "
        + seat
        + " the ways through its menus differ: "
        + report.routes().stream()
            .filter(each -> each.seat() == seat)
            .map(each -> route(each.start(), each.answers()) + " " + each.verdict())
            .collect(Collectors.joining("; "))
        + ".";
  }

  static String route(String start, List<String> answers) {
    return "`"
        + start
        + "`"
        + (answers.isEmpty() ? "" : " with `" + String.join("  ", answers) + "`");
  }
}
