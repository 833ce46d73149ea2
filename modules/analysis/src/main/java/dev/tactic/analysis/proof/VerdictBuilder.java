package dev.tactic.analysis.proof;

import dev.tactic.analysis.Goal;
import dev.tactic.analysis.Verdict;
import dev.tactic.game.text.Numbers;
import dev.tactic.players.seats.BareSeat;
import dev.tactic.prolog.Caveat;
import dev.tactic.prolog.Location;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rules on a finished walk. This is the one place that can say {@code proved}. */
record VerdictBuilder(
    SearchSettings settings,
    BudgetedSolver solver,
    FinishedWalk pass,
    @Nullable Double reliability) {
  Ruling ruling() {
    Counterexample refutation = pass.refutation(solver);
    Counterexample unavoidable = pass.badResult();
    EarlyStop stop = pass.stop();
    BareSeat.Gap obstacle = pass.counters().obstacle;
    if (stop != null && stop.kind() == EarlyStop.Kind.INTERNAL) {
      // What the walk found before may rest on the same fault.
      return ruling(Verdict.UNDECIDED, null, stop, 0);
    } else if (refutation != null) {
      return refuted(refutation, false);
    } else if (pass.endsTheSeat()) {
      return ruling(Verdict.UNDECIDED, null, stop, 0);
    } else if (obstacle != null) {
      return ruling(
          Verdict.UNDECIDED,
          null,
          new EarlyStop(EarlyStop.Kind.SAMPLED, unproven(obstacle), obstacle.at()),
          pass.counters().games);
    } else if (unavoidable != null) {
      return refuted(unavoidable, true);
    }
    Caveat difference = firstHarmful(pass.counters().caveats);
    if (stop == null && difference != null) {
      return doubted(difference, "no proof is possible; no fault was found in Tactic's own run");
    }
    return ruling(stop == null ? Verdict.PROVED : Verdict.UNDECIDED, null, stop, 0);
  }

  /** A fault stands unless SWI-Prolog might leave the very game that shows it. */
  private Ruling refuted(Counterexample finding, boolean unavoidable) {
    Caveat difference =
        firstHarmful(pass.counters().caveats) == null
            ? null
            : firstHarmful(new Retrace(settings, pass).caveats(finding));
    return difference == null
        ? ruling(finding.verdict(), finding, shortfall(finding, unavoidable), 0)
        : doubted(
            difference,
            "it is not certain that the game "
                + finding.game()
                + ", which goes wrong here, is played there too");
  }

  private Ruling doubted(Caveat difference, String consequence) {
    String message = "SWI-Prolog might play another move, so " + consequence;
    return ruling(
        Verdict.UNDECIDED,
        null,
        new EarlyStop(EarlyStop.Kind.LIMIT, message, difference.source()),
        0);
  }

  private static @Nullable Caveat firstHarmful(Collection<Caveat> caveats) {
    return caveats.stream().filter(caveat -> !caveat.harmless()).findFirst().orElse(null);
  }

  private String unproven(BareSeat.Gap obstacle) {
    Location at = obstacle.at();
    String games = Numbers.counted(pass.counters().games, "game");
    String found;
    if (settings.goal() == Goal.OPTIMAL) {
      found = "no fault found in " + Numbers.counted(pass.counters().asked, "position");
    } else if (pass.badResult() != null) {
      found = "no fault found in " + games + ", but for results that perfect play cannot avoid";
    } else {
      found = "no loss found in " + games;
    }
    return (at == null ? "" : at.fileAndLine() + ": ")
        + obstacle.cause()
        + (pass.starts().obstacle() == null ? "" : " (while loading)")
        + (", so no proof is possible; " + found);
  }

  /** Owns up to a search that was cut, where more of it could have changed what is reported. */
  private @Nullable EarlyStop shortfall(Counterexample finding, boolean unavoidable) {
    EarlyStop stop = pass.stop();
    if (pass.samples() == SeatWorker.ONE_RUN && !unavoidable) {
      return EarlyStop.seatLimit("A search found this game, which may not be the shortest");
    }
    if (finding.verdict() == Verdict.SUBOPTIMAL && pass.counters().obstacle != null) {
      return EarlyStop.seatLimit(
          "there may be more such positions, as its chance was only sampled");
    }
    if (stop != null && finding.verdict() == Verdict.SUBOPTIMAL) {
      return EarlyStop.seatLimit("there may be more such positions: " + stop.message());
    }
    if (stop != null && unavoidable) {
      return EarlyStop.seatLimit("there may be other faults: " + stop.message());
    }
    return null;
  }

  private Ruling ruling(
      Verdict verdict,
      @Nullable Counterexample finding,
      @Nullable EarlyStop why,
      long sampledGames) {
    WalkCounters counted = pass.counters();
    OptimalExaminer all = verdict == Verdict.SUBOPTIMAL ? (OptimalExaminer) pass.examiner() : null;
    return new Ruling(
        verdict,
        finding,
        why == null ? null : why.message(),
        why == null ? null : why.at(),
        why == null ? null : why.limit(),
        why == null ? null : why.turn(),
        counted.positions,
        sampledGames,
        Arrays.stream(counted.firings).boxed().toList(),
        all == null ? 0 : all.faults,
        all == null ? List.of() : all.examples,
        reliability,
        List.copyOf(counted.caveats),
        new Retrace(settings, pass));
  }
}
