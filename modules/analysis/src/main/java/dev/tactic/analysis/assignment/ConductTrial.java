package dev.tactic.analysis.assignment;

import dev.tactic.analysis.Report;
import dev.tactic.analysis.SeatResult;
import dev.tactic.analysis.Verdict;
import dev.tactic.analysis.Verifier;
import dev.tactic.players.Conduct;
import dev.tactic.players.Player;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Tries the demands on a program's own game. Each game is played once, for all of them. */
final class ConductTrial {
  private final Assignment assignment;
  private final LoadedSubmission usual;
  private final List<Report> goals;
  private final Supplier<Verifier> verifiers;
  private final Map<@Nullable String, LoadedSubmission> games = new HashMap<>();
  private final Map<@Nullable String, Report> reports = new HashMap<>();

  /** One of the {@code goals}' verifications serves again, if it played the game. */
  ConductTrial(
      Assignment assignment,
      LoadedSubmission usual,
      List<Report> goals,
      Supplier<Verifier> verifiers) {
    this.assignment = assignment;
    this.usual = usual;
    this.goals = goals;
    this.verifiers = verifiers;
  }

  Finding finding(Requirement.OfConduct asked) {
    LoadedSubmission game = games.computeIfAbsent(asked.start(), this::load);
    Player player = game.player();
    if (player == null) {
      return Finding.undecided(game.lack(), null);
    }
    Report report =
        reports.computeIfAbsent(
            asked.start(),
            start ->
                goals.stream()
                    .filter(
                        each ->
                            start == null && each.conduct() != null && each.notOffered().isEmpty())
                    .findFirst()
                    .orElseGet(() -> verifiers.get().measureReliability(false).verify(player)));
    Conduct conduct =
        Objects.requireNonNullElse(report.conduct(), new Conduct(List.of(), Map.of()));
    List<Conduct.Fault> faults =
        conduct.faults().stream().filter(fault -> asked.covers(fault.kind())).toList();
    for (Conduct.Fault fault : faults) {
      if (fault.kind() != Conduct.Kind.SAME_ENDING) {
        return Finding.failed(Doubts.about(fault), fault.source());
      }
    }
    for (SeatResult seat : report.seats()) {
      if (asked instanceof Requirement.KeepsRules && breaksDown(seat)) {
        return Finding.failed(Finding.of(seat).message(), seat.source());
      }
    }
    if (!faults.isEmpty()) {
      return Finding.undecided(Doubts.about(faults.get(0)), faults.get(0).source());
    }
    // A game that was never played to an end has shown no fault, and no sign of being sound either.
    if (conduct.endings().isEmpty() || game.program().cancelled().getAsBoolean()) {
      return Finding.undecided(
          "No game of its own could be played to an end"
              + report.seats().stream()
                  .map(SeatResult::message)
                  .filter(Objects::nonNull)
                  .findFirst()
                  .map(cause -> ": " + cause)
                  .orElse(""),
          null);
    }
    return Finding.passed("No such fault was found in its game.");
  }

  private LoadedSubmission load(@Nullable String start) {
    return start == null
        ? usual
        : LoadedSubmission.of(
            usual.program().withConvention(null).withAdapters(List.of()).withStart(start),
            assignment.board());
  }

  /**
   * Whether the game stops, crashes or cheats in the computer's turn, which is told as the seat's
   * verdict.
   */
  private static boolean breaksDown(SeatResult seat) {
    return seat.refutation() != null
        && seat.refutation().typed() != null
        && Set.of(Verdict.NO_MOVE, Verdict.ERROR, Verdict.ILLEGAL_MOVE).contains(seat.verdict());
  }
}
