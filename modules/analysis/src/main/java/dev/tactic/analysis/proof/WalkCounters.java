package dev.tactic.analysis.proof;

import dev.tactic.game.text.Numbers;
import dev.tactic.players.seats.BareSeat;
import dev.tactic.players.seats.Call;
import dev.tactic.prolog.Caveat;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one walk has counted, and whether that is still within the seat's budgets. */
final class WalkCounters {
  /** What may go into looking for a fault where no proof is possible any more. */
  record Allowance(long runs, long inferences) {}

  final SearchSettings settings;
  private final Allowance sampling;

  /** By alternative, the entries at which it chose. */
  final long[] firings;

  /** The distinct boards, and the entries, of the layers opened so far. */
  long positions;

  private long entries;
  private long bytes;

  long asked;
  long runs;
  long inferences;
  long games;

  /** The first reason why this walk cannot have seen every outcome. */
  BareSeat.@Nullable Gap obstacle;

  /** The differences from SWI-Prolog that it met, in the order of the walk. */
  final Set<Caveat> caveats;

  /** Whether any move was sampled, and not just the loading. */
  boolean sampledMoves;

  WalkCounters(SearchSettings settings, InitialStates starts, Allowance sampling) {
    this.settings = settings;
    this.sampling = sampling;
    this.firings =
        new long[starts.model().entry() instanceof Call call ? call.chooser().rules().size() : 0];
    this.obstacle = starts.obstacle();
    this.caveats = new LinkedHashSet<>(starts.caveats());
  }

  void open(Layer layer) {
    positions += layer.boards();
    entries += layer.size();
  }

  void count(int fired, long work) {
    asked++;
    runs++;
    inferences += work;
    fire(fired);
  }

  void count(Outcomes outcomes, long work) {
    asked++;
    runs += outcomes.runs;
    caveats.addAll(outcomes.caveats);
    bytes += outcomes.bytes;
    inferences += work;
    for (int at = outcomes.fired.nextSetBit(0); at >= 0; at = outcomes.fired.nextSetBit(at + 1)) {
      fire(at);
    }
    sampledMoves |= outcomes.obstacle != null;
    if (obstacle == null) {
      obstacle = outcomes.obstacle;
    }
  }

  private void fire(int alternative) {
    if (alternative >= 0 && alternative < firings.length) {
      firings[alternative]++;
    }
  }

  /** Whether a next layer of this size fits the examiner's bound and the seat's budget. */
  boolean mayReach(int more, long mostPositions) {
    return more == 0 || entries + more <= Math.min(mostPositions, settings.budget().positions());
  }

  EarlyStop atMostPositions(long mostPositions, int ply) {
    long most = Math.min(mostPositions, settings.budget().positions());
    String message =
        "the search ended after ply "
            + ply
            + ", at its budget of "
            + Numbers.grouped(most)
            + " positions";
    boolean own = mostPositions <= settings.budget().positions();
    return new EarlyStop(own ? EarlyStop.Kind.ENOUGH : EarlyStop.Kind.LIMIT, message, null);
  }

  SeatBudget left() {
    SeatBudget budget = settings.budget();
    return new SeatBudget(
        budget.positions() - entries, mostInferences() - inferences, budget.stateBytes() - bytes);
  }

  private long mostInferences() {
    long most = settings.budget().inferences();
    return obstacle == null ? most : Math.min(most, sampling.inferences());
  }

  boolean isSpent() {
    return inferences > mostInferences()
        || bytes > settings.budget().stateBytes()
        || (obstacle != null && runs > sampling.runs());
  }

  EarlyStop spent() {
    if (obstacle != null) {
      return new EarlyStop(EarlyStop.Kind.SAMPLED, "the budget for sampling is spent", null);
    }
    if (bytes > settings.budget().stateBytes()) {
      long megabytes = settings.budget().stateBytes() >> 20;
      return EarlyStop.seatLimit(
          "its moves left more than the budget of " + megabytes + " MB of state");
    }
    return EarlyStop.seatLimit(
        "its moves took more than the seat's budget of "
            + Numbers.grouped(settings.budget().inferences())
            + " inferences");
  }
}
