package dev.tactic.analysis.search;

import dev.tactic.analysis.Firing;
import dev.tactic.analysis.Goal;
import dev.tactic.analysis.Mistake;
import dev.tactic.analysis.Refutation;
import dev.tactic.analysis.SeatResult;
import dev.tactic.analysis.Verdict;
import dev.tactic.analysis.solving.BudgetedSolver;
import dev.tactic.game.text.Numbers;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.plans.Alternative;
import dev.tactic.prolog.Location;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a pass into a seat's result. This is the one place that can say {@code proved}. */
record VerdictBuilder(
    SearchSettings settings,
    BudgetedSolver solver,
    FinishedWalk pass,
    List<Alternative> alternatives) {
  /** The result for a seat that never got to move. */
  static SeatResult unasked(SearchSettings settings, EarlyStop stop) {
    return ResultFields.unasked(settings.mark(), settings.goal(), stop.message(), stop.at());
  }

  SeatResult result(@Nullable Double reliability) {
    Counterexample refutation = pass.refutation(solver);
    EarlyStop stop = pass.stop();
    ScriptedChance.Obstacle obstacle = pass.counters().obstacle;
    if (stop != null && stop.kind() == EarlyStop.Kind.INTERNAL) {
      // What the walk found before may rest on the same fault.
      return open(Verdict.UNDECIDED, stop.message(), stop.at(), 0);
    }
    if (refutation != null) {
      return shown(refutation, reliability);
    }
    if (stop != null && pass.endsTheSeat()) {
      return open(Verdict.UNDECIDED, stop.message(), stop.at(), 0);
    }
    if (obstacle != null) {
      return open(Verdict.UNDECIDED, unproven(obstacle), obstacle.at(), pass.counters().games);
    }
    Counterexample unavoidable = pass.badResult();
    if (unavoidable != null) {
      return shown(unavoidable, null);
    }
    if (stop != null) {
      return open(Verdict.UNDECIDED, stop.message(), stop.at(), 0);
    }
    return open(Verdict.PROVED, null, null, 0);
  }

  private String unproven(ScriptedChance.Obstacle obstacle) {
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

  private SeatResult open(
      Verdict verdict, @Nullable String message, @Nullable Location at, long sampledGames) {
    ResultFields fields = counted(verdict);
    fields.message = message;
    fields.source = at;
    fields.sampledGames = sampledGames;
    return fields.result();
  }

  /** The fields that every verdict takes from the walk. */
  private ResultFields counted(Verdict verdict) {
    ResultFields fields = new ResultFields(settings.mark(), settings.goal(), verdict);
    fields.positions = pass.counters().positions;
    fields.firings = firings();
    fields.caveats = List.copyOf(pass.counters().caveats);
    return fields;
  }

  private SeatResult shown(Counterexample finding, @Nullable Double reliability) {
    MistakeFinder mistakes = new MistakeFinder(settings, solver, pass);
    List<Mistake> examples = new ArrayList<>();
    long faults = 0;
    Boolean unavoidable =
        finding.isAboutTheResult() ? solver.unavoidable(settings.mark(), settings.goal()) : null;
    Mistake mistake = unavoidable == null ? null : mistakes.firstMistake(finding.turns());
    if (finding.verdict() == Verdict.SUBOPTIMAL && pass.examiner() instanceof OptimalExaminer all) {
      faults = all.faults;
      for (Turn turn : all.examples) {
        Mistake example = mistakes.firstMistake(List.of(turn));
        if (example != null) {
          examples.add(example);
        }
      }
      mistake = examples.isEmpty() ? null : examples.get(0);
    }
    String piece = pass.starts().piece(finding.last().state().start());
    MoveFailure failure = finding.failure();
    List<String> typed = pass.starts().typed(finding.last().state().start(), finding.game());
    ResultFields fields = counted(finding.verdict());
    String luck = mistakes.luck(finding);
    DiagnosisBuilder diagnosis =
        new DiagnosisBuilder(settings, mistakes, finding, mistake, firings());
    fields.refutation =
        new Refutation(
            finding.game(),
            unavoidable,
            mistake,
            luck,
            piece,
            typed,
            diagnosis.blunder(),
            diagnosis.build());
    fields.message = failure != null ? failure.getMessage() : shortfall(finding, unavoidable);
    fields.source = failure != null ? failure.location() : null;
    fields.faults = faults;
    fields.examples = examples;
    fields.reliability = reliability;
    return fields.result();
  }

  /** Owns up to a search that was cut, where more of it could have changed what is reported. */
  private @Nullable String shortfall(Counterexample finding, @Nullable Boolean unavoidable) {
    EarlyStop stop = pass.stop();
    if (finding.verdict() == Verdict.SUBOPTIMAL && pass.counters().obstacle != null) {
      return "there may be more such positions, as its chance was only sampled";
    }
    if (stop != null && finding.verdict() == Verdict.SUBOPTIMAL) {
      return "there may be more such positions: " + stop.message();
    }
    if (stop != null && Boolean.TRUE.equals(unavoidable)) {
      return "there may be other faults: " + stop.message();
    }
    return null;
  }

  private List<Firing> firings() {
    List<Firing> firings = new ArrayList<>();
    for (Alternative alternative : alternatives) {
      long count = pass.counters().firings[firings.size()];
      firings.add(
          new Firing(alternative.name(), alternative.source(), count, alternative.obstacle()));
    }
    return List.copyOf(firings);
  }
}
