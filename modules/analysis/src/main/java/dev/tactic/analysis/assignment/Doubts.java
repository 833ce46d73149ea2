package dev.tactic.analysis.assignment;

import dev.tactic.analysis.Report;
import dev.tactic.analysis.SeatResult;
import dev.tactic.analysis.Verdict;
import dev.tactic.game.Mark;
import dev.tactic.players.PlayerEntry;
import dev.tactic.prolog.Caveat;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The reasons for a teacher to look at a verdict before it becomes a mark. */
public final class Doubts {
  private Doubts() {}

  public static List<String> about(Report report) {
    List<String> doubts = new ArrayList<>();
    for (Mark mark : report.notOffered()) {
      doubts.add(notOffered(mark));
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
    }
    return doubts.stream().distinct().toList();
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
}
