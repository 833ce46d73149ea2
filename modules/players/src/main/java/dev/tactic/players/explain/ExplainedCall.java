package dev.tactic.players.explain;

import dev.tactic.game.Position;
import dev.tactic.players.Decision;
import dev.tactic.players.Explanation;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.WhyNot;
import dev.tactic.players.model.Quote;
import dev.tactic.players.seats.BareSeat;
import dev.tactic.players.seats.Call;
import dev.tactic.players.seats.CallSeat;
import dev.tactic.players.seats.Luck;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Query;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Snapshot;
import dev.tactic.prolog.Solution;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the reasons of a program that is asked by a {@link Call}, in the proof of that call. */
final class ExplainedCall extends ExplainedSeat {
  /** A reason needs only the top of a proof, and calls below that can be answered from memory. */
  private static final int LEVELS_FOR_A_REASON = 8;

  /** These hold the scores that a search gathers for the cells, and more steps than are shown. */
  private static final int TOP_LEVELS = 12;

  /** A decision, the solution behind it, and the clause of each of its choices. */
  private record Decided(
      Decision decision, Solution solution, Map<Integer, @Nullable Location> ties) {}

  private final CallSeat seat;
  private final Call call;

  ExplainedCall(CallSeat seat) {
    this.seat = seat;
    call = seat.entry();
  }

  @Override
  public BareSeat bare() {
    return seat;
  }

  @Override
  public Decision decide(Position position) {
    return decide(position, forAReason(LEVELS_FOR_A_REASON), seat.host().record()).decision();
  }

  @Override
  public Decision decideFor(Position position, int cell) {
    Decided decided = decide(position, forAReason(LEVELS_FOR_A_REASON), seat.host().record());
    Decision first = decided.decision();
    Location plan = decided.ties().get(cell);
    return new Decision(
        call.givesReasons() ? cell : first.cell(),
        first.why(),
        first.choices(),
        plan == null ? first.source() : plan);
  }

  @Override
  public Explanation explain(Position position) {
    Snapshot before = memory();
    Luck luck = seat.host().record();
    Decided decided = decide(position, TOP_LEVELS, luck);
    Solution shown = decided.solution();
    // Calls below the recorded levels are answered from memory, so no more are recorded than shown.
    for (int levels = TOP_LEVELS; ProofExplainer.hasRoomBelow(shown, levels); ) {
      levels += levels / 2;
      shown =
          withDeeperProof(position, before, luck, levels)
              .filter(deeper -> call.cell(deeper) == decided.decision().cell())
              .orElse(shown);
    }
    return new ProofExplainer(seat.engine(), call).explain(decided.decision(), shown);
  }

  /** Makes a move over again, unseen. Empty where that proof is too much for the limits. */
  private Optional<Solution> withDeeperProof(
      Position position, Snapshot before, Luck luck, int levels) {
    Snapshot after = memory();
    recall(before);
    try {
      return Optional.of(
          seat.host().replay(luck, () -> seat.ask(position.mine(), position.theirs(), levels)));
    } catch (MoveFailure failure) {
      if (failure.kind() == MoveFailure.Kind.INTERRUPTED) {
        throw failure;
      }
      return Optional.empty();
    } finally {
      recall(after);
    }
  }

  @Override
  public Explanation explainTie(Position position, Decision tie) {
    try (Query query =
        seat.engine().prove(call.pose(seat.engine(), position.mine(), position.theirs()))) {
      for (Optional<Solution> next = seat.next(query); next.isPresent(); next = seat.next(query)) {
        if (call.cell(next.get()) == tie.cell()
            && Objects.equals(Call.source(next.get()), tie.source())) {
          return new ProofExplainer(seat.engine(), call).explain(tie, next.get());
        }
      }
    }
    return super.explainTie(position, tie);
  }

  @Override
  public WhyNot whyNot(Position position, int cell) {
    Snapshot before = memory();
    try {
      Luck luck = seat.host().record();
      Decided decided = decide(position, forAReason(TOP_LEVELS), luck);
      recall(before);
      return new WhyNotSearch(inspection(position, luck, decided.solution(), null))
          .against(cell, decided.decision());
    } finally {
      recall(before);
    }
  }

  @Override
  public Optional<Inspection> inspect(Position position) {
    Snapshot before = memory();
    Luck luck = seat.host().record();
    Solution solution = null;
    MoveFailure fault = null;
    try {
      solution = decide(position, forAReason(TOP_LEVELS), luck).solution();
    } catch (MoveFailure failure) {
      if (!failure.kind().isFault()) {
        throw failure;
      }
      fault = failure;
    } finally {
      recall(before);
    }
    return Optional.of(inspection(position, luck, solution, fault));
  }

  private Inspection inspection(
      Position position, Luck luck, @Nullable Solution solution, @Nullable MoveFailure fault) {
    return new Inspection(new ProgramProbe(seat, position, luck), alternatives(), solution, fault);
  }

  /** Adds to the message of a limit the recursion that led there, if one did. */
  @Override
  public MoveFailure blame(MoveFailure failure, Position position) {
    String recursion =
        failure.kind().isLimit()
            ? EndlessRecursion.find(new ProgramProbe(seat, position, new Luck()))
            : null;
    return recursion == null
        ? failure
        : failure.retold(failure.reason() + "; " + recursion, failure.location());
  }

  @Override
  public List<Alternative> alternatives() {
    ReasonFinder reasons = new ReasonFinder(seat.engine(), call.chooser());
    List<Alternative> alternatives = new ArrayList<>();
    for (Rule rule : call.chooser().rules()) {
      boolean named = call.givesReasons() && !(rule.head().args().get(0) instanceof Term.Variable);
      alternatives.add(
          new Alternative(
              named ? Quote.reason(rule.head().args().get(0)) : reasons.name(rule),
              rule.location()));
    }
    return alternatives;
  }

  /** A plan gives its reason without a proof. */
  private int forAReason(int levels) {
    return call.givesReasons() ? CallSeat.NO_PROOF : levels;
  }

  private Decided decide(Position position, int proofLevels, Luck luck) {
    requireTurn(call, position);
    Snapshot before = memory();
    Solution solution;
    try {
      solution = ask(position, proofLevels, before, luck);
    } catch (MoveFailure failure) {
      if (failure.kind().isLimit()) {
        recall(before);
      }
      throw blame(failure, position);
    }
    int cell = seat.cell(solution, position.mine(), position.theirs());
    Map<Integer, @Nullable Location> ties = seat.ties(position, before, solution, luck);
    return new Decided(
        new Decision(cell, why(solution), List.copyOf(ties.keySet()), Call.source(solution)),
        solution,
        ties);
  }

  private Solution ask(Position position, int proofLevels, Snapshot before, Luck luck) {
    try {
      return seat.ask(position.mine(), position.theirs(), proofLevels);
    } catch (MoveFailure failure) {
      if (failure.kind() != MoveFailure.Kind.MEMORY_LIMIT) {
        throw failure;
      }
      // It may be the proof that did not fit, and a move must not depend on that.
      recall(before);
      return seat.host()
          .replay(luck, () -> seat.ask(position.mine(), position.theirs(), CallSeat.NO_PROOF));
    }
  }

  private String why(Solution solution) {
    Rule clause = solution.watchedRule();
    if (call.givesReasons() && !(solution.get(Call.WHY.name()) instanceof Term.Variable)) {
      return Quote.reason(solution.get(Call.WHY.name()));
    } else if (clause != null) {
      return new ReasonFinder(seat.engine(), call.chooser())
          .why(clause, solution.proofs(), call.board());
    }
    return solution.proofs().isEmpty()
        ? call.predicate().toString()
        : new GoalText(call.board()).of(solution.proofs().get(0).goal());
  }
}
