package dev.tactic.analysis.proof;

import dev.tactic.analysis.Goal;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.seats.BareSeat;
import dev.tactic.prolog.Host;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Decides one seat. A single walk does it, unless that meets chance which cannot be enumerated.
 * Where one move has too many outcomes, a second walk lets the engine fold them, which can prove
 * but not refute. Failing that, further walks with ever more samples look for a fault.
 */
public final class SeatSearch {
  private static final long SAMPLED_MOVES = 200_000;
  private static final long INFERENCES_OF_THE_FIRST_WALK = 2_000_000_000L;

  /** The later walks share a multiple of what the first one took, within these bounds. */
  private static final int LATER_WALKS_FACTOR = 20;

  private static final long LEAST_FOR_LATER_WALKS = 30_000_000;
  private static final long MOST_FOR_LATER_WALKS = 400_000_000;

  private static final int MOST_SAMPLED_LOADS = 64;
  private static final int SAMPLES_FACTOR = 8;
  private static final int MOST_SAMPLES = 4096;

  private static final WalkCounters.Allowance FIRST_ALLOWANCE =
      new WalkCounters.Allowance(SAMPLED_MOVES, INFERENCES_OF_THE_FIRST_WALK);

  private static final WalkCounters.Allowance NO_SAMPLES = new WalkCounters.Allowance(0, 0);

  private final Function<Host, BareSeat> player;
  private final SearchSettings settings;
  private final BudgetedSolver solver;

  /** Sets up the search for a player, which takes its seat with the host that it is given. */
  public SeatSearch(
      Function<Host, BareSeat> player, SearchSettings settings, BudgetedSolver solver) {
    this.player = player;
    this.settings = settings;
    this.solver = solver;
  }

  public Ruling run() {
    if (settings.monitor().cancelled()) {
      return Ruling.unasked(EarlyStop.INTERRUPTED);
    }
    try {
      InitialStates starts = new InitialStates(player, settings, 1);

      FinishedWalk pass =
          walk(starts, starts.obstacle() == null ? 0 : 1, examiner(), FIRST_ALLOWANCE);
      if (EarlyStop.INTERRUPTED.equals(pass.stop()) && !settings.monitor().cancelled()) {
        FinishedWalk proof = pass.examiner().findings.isEmpty() ? foldedProof() : null;
        pass = proof != null ? proof : walk(starts, 1, examiner(), FIRST_ALLOWANCE);
      }
      if (pass.counters().obstacle != null) {
        pass = sampleFurther(pass);
      }
      return new VerdictBuilder(settings, solver, pass, reliability(pass)).ruling();
    } catch (MoveFailure failure) {
      EarlyStop stop =
          failure.kind() == MoveFailure.Kind.UNCLEAR
              ? new EarlyStop(EarlyStop.Kind.LIMIT, failure.getMessage(), failure.location())
              : EarlyStop.at(failure, "while loading", null);
      return Ruling.unasked(stop);
    } catch (OutOfMemoryError full) {
      return Ruling.unasked(EarlyStop.outOfMemory(0));
    }
  }

  /**
   * A walk over the distinct answers of the calls that draw, if it saw everything and no fault. It
   * has one worker, since what the engine may spend on them depends on what it knows already.
   */
  private @Nullable FinishedWalk foldedProof() {
    SeatSearch alone = new SeatSearch(player, settings.alone(), solver);
    FinishedWalk pass =
        alone.walk(new InitialStates(player, settings, 1, true), 0, examiner(), NO_SAMPLES);
    return pass.stop() == null
            && pass.counters().obstacle == null
            && pass.examiner().findings.isEmpty()
        ? pass
        : null;
  }

  /** Returns the pass with the weightiest and shortest fault, or else with the most games. */
  private FinishedWalk sampleFurther(FinishedWalk first) {
    FinishedWalk best = first;
    FinishedWalk last = first;
    long runs = SAMPLED_MOVES - first.counters().runs;
    long used = first.counters().inferences;
    long share = Math.max(LEAST_FOR_LATER_WALKS, LATER_WALKS_FACTOR * used);
    long inferences =
        Math.min(Math.min(share, MOST_FOR_LATER_WALKS), settings.budget().inferences() - used);
    // One more walk follows the first fault, as that may have a shorter game.
    for (int faulty = 0; runs > 0 && inferences > 0 && last.samples() < MOST_SAMPLES; ) {
      if (last.endsTheSeat() || (best.refutation(solver) != null && faulty++ > 0)) {
        break;
      }
      int samples = Math.max(1, last.samples()) * SAMPLES_FACTOR;
      if (samples > MOST_SAMPLED_LOADS && !last.counters().sampledMoves) {
        break;
      }
      try {
        InitialStates starts =
            first.starts().obstacle() == null || samples > MOST_SAMPLED_LOADS
                ? last.starts()
                : new InitialStates(player, settings, samples);
        last = walk(starts, samples, examiner(), new WalkCounters.Allowance(runs, inferences));
      } catch (MoveFailure limitWhileLoading) {
        break;
      }
      runs -= last.counters().runs;
      inferences -= last.counters().inferences;
      best = isBetter(last, best) ? last : best;
    }
    return best;
  }

  private boolean isBetter(FinishedWalk later, FinishedWalk earlier) {
    Counterexample found = later.refutation(solver);
    Counterexample known = earlier.refutation(solver);
    if (found == null || known == null) {
      return found != null
          || (known == null
              && (later.endsTheSeat() || later.counters().games > earlier.counters().games));
    }
    int weight = found.verdict().compareTo(known.verdict());
    return weight < 0 || (weight == 0 && found.ply() <= known.ply());
  }

  private @Nullable Double reliability(FinishedWalk pass) {
    if (!settings.reliability() || pass.refutation(solver) == null) {
      return null;
    }
    if (pass.examiner() instanceof OptimalExaminer optimal
        && optimal.findings.size() == 1
        && optimal.faults > 0) {
      return 1 - (double) optimal.faults / (double) pass.counters().positions;
    }
    solver.beginTask();
    ReliabilityExaminer examiner = new ReliabilityExaminer(settings.goal(), solver);
    walk(pass.starts(), Math.max(1, pass.samples()), examiner, FIRST_ALLOWANCE);
    return examiner.share();
  }

  private Examiner examiner() {
    return settings.goal() == Goal.OPTIMAL
        ? new OptimalExaminer(solver)
        : new GameExaminer(settings, solver);
  }

  private FinishedWalk walk(
      InitialStates starts, int samples, Examiner examiner, WalkCounters.Allowance allowance) {
    WalkCounters counters = new WalkCounters(settings, starts, allowance);
    EarlyStop stop = new BreadthFirstWalk(settings, examiner, counters).run(starts, samples);
    return new FinishedWalk(starts, samples, examiner, counters, stop);
  }
}
