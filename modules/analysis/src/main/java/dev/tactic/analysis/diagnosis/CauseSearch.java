package dev.tactic.analysis.diagnosis;

import dev.tactic.analysis.Diagnosis;
import dev.tactic.analysis.Firing;
import dev.tactic.analysis.Goal;
import dev.tactic.analysis.Mistake;
import dev.tactic.analysis.SeatResult;
import dev.tactic.analysis.proof.BudgetedSolver;
import dev.tactic.analysis.proof.Counterexample;
import dev.tactic.analysis.proof.Retrace;
import dev.tactic.analysis.proof.Ruling;
import dev.tactic.analysis.proof.SearchSettings;
import dev.tactic.analysis.proof.Turn;
import dev.tactic.game.Position;
import dev.tactic.game.Value;
import dev.tactic.players.Clue;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.explain.ExplainedSeat;
import dev.tactic.players.explain.Inspection;
import dev.tactic.players.explain.StandaloneQuery;
import dev.tactic.players.seats.Entry;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Looks into a refuted program for the cause, once its verdict is settled. */
public record CauseSearch(SearchSettings settings, Ruling ruling) {
  /** The same result, with the clues, the scores, the query and the mend. */
  public SeatResult addTo(SeatResult result) {
    Diagnosis known = Objects.requireNonNull(result.refutation()).diagnosis();
    try {
      return result.with(lookInside(known, result.firings()));
    } catch (RuntimeException | OutOfMemoryError stopped) {
      // A limit, an interruption or a program that defeats the experiments: the verdict stands.
      return result;
    }
  }

  /** Looks at the marked move, or at the one that the program failed to make. */
  private Diagnosis lookInside(Diagnosis known, List<Firing> firings) {
    Retrace retrace = Objects.requireNonNull(ruling.retrace());
    Counterexample finding = Objects.requireNonNull(ruling.finding());
    Mistake marked = known.marked();
    Turn turn =
        marked == null
            ? finding.last()
            : finding.turns().stream()
                .filter(each -> position(each).equals(marked.position()))
                .findFirst()
                .orElse(null);
    if (turn == null || (marked == null && finding.failure() == null)) {
      return known;
    }
    ExplainedSeat seat =
        ExplainedSeat.of(retrace.seatBefore(turn, marked == null ? finding.failure() : null));
    Inspection move = seat.inspect(position(turn)).orElse(null);
    Entry entry = seat.bare().entry();
    if (entry == null) {
      return known;
    } else if (move == null) {
      List<Clue> plain =
          new ArrayList<>(
              CauseFinder.plainFaults(
                  entry.loaded(), entry.board(), entry.loaded().model().predicates()));
      MoveFailure failure = finding.failure();
      if (failure != null
          && failure.kind() == MoveFailure.Kind.ERROR
          && failure.location() != null) {
        plain.add(new Clue(CauseFinder.RAISED_HERE, failure.location()));
      }
      return new CauseFinder.Causes(plain, List.of(), null).addTo(known, null);
    }
    // The call behind a game sets up its state. No other could bring back what earlier moves left.
    String query =
        entry.needsHistory() || retrace.startsAfresh(turn)
            ? StandaloneQuery.of(move.probe())
            : null;
    Value aim = settings.goal() == Goal.NEVER_LOSES ? Value.DRAW : Value.WIN;
    BudgetedSolver solver =
        new BudgetedSolver(
            settings.board(), BudgetedSolver.NODES_PER_QUESTION, settings.monitor()::cancelled);
    CauseFinder.Causes causes =
        marked != null
            ? CauseFinder.of(move, marked, aim, firings, solver)
            : CauseFinder.ofFailure(move, aim, solver);
    return causes.addTo(known, query);
  }

  private Position position(Turn turn) {
    return settings.position(turn.mine(), turn.theirs());
  }
}
