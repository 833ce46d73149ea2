package dev.tactic.players.moves;

import dev.tactic.game.Position;
import dev.tactic.players.Actor;
import dev.tactic.players.Decision;
import dev.tactic.players.Explanation;
import dev.tactic.players.MindState;
import dev.tactic.players.Seat;
import dev.tactic.players.WhyNot;
import dev.tactic.players.explain.ExplainedSeat;
import dev.tactic.players.seats.Luck;
import dev.tactic.players.seats.RecordingHost;
import dev.tactic.prolog.Snapshot;
import dev.tactic.prolog.Term;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A move, with all that it was made from. Each question about it makes the move over again with the
 * same state and draws, and then puts the seat back as it was.
 *
 * @param before the seat's state before the move
 * @param first the seat's own decision
 * @param decision what was played: the first, or another of its choices
 */
public record MadeMove(
    Seat seat,
    Position position,
    Snapshot before,
    RecordingHost recorder,
    Luck chance,
    Decision first,
    Decision decision)
    implements Actor.Replay {

  /** The move as a match takes it. */
  public Actor.Move act(@Nullable MindState mind) {
    return new Actor.Move(decision, this::explain, this::whyNot, mind, this);
  }

  /** The values that a guard of a {@code plans} program found, given those of the plans before. */
  public Map<String, Term> bindings(List<Term> earlierGuards, Term guard) {
    return ask(it -> PlanAccess.bindings(it, position, earlierGuards, guard, decision.cell()));
  }

  /**
   * The same move with another of its choices. The seat must not have moved since, and gets the
   * state that goes with that cell.
   */
  public MadeMove tiedTo(int cell) {
    if (cell == decision.cell()) {
      return this;
    }
    Decision source = first;
    if (seat instanceof ExplainedSeat explained) {
      seat.recall(explained.bare().memoryAfter(cell));
      source = ask(it -> explained.decideFor(position, cell));
    }
    Decision tie = new Decision(cell, first.why(), first.choices(), source.source());
    return new MadeMove(seat, position, before, recorder, chance, first, tie);
  }

  private Explanation explain() {
    return ask(it -> isVaried() ? explainTie() : it.explain(position));
  }

  private Explanation explainTie() {
    return seat instanceof ExplainedSeat explained
        ? explained.explainTie(position, decision)
        : new Explanation(decision, List.of(decision.cell()), List.of());
  }

  private WhyNot whyNot(int cell) {
    if (!isVaried()) {
      return ask(it -> it.whyNot(position, cell));
    }
    if (cell == decision.cell() || !position.isLegal(cell)) {
      return WhyNot.of(position, cell, decision);
    }
    String cells = first.choices().stream().map(String::valueOf).collect(Collectors.joining(", "));
    String draw = "Cell " + decision.cell() + " was drawn at random from " + cells + ".";
    if (first.choices().contains(cell)) {
      return new WhyNot(
          cell,
          decision,
          "Cell " + cell + " was as good. " + draw,
          List.of(),
          List.of(),
          List.of());
    }
    WhyNot unvaried = ask(it -> it.whyNot(position, cell));
    String summary = draw + " Before that draw: " + unvaried.summary();
    return new WhyNot(
        cell, decision, summary, unvaried.candidates(), unvaried.nearest(), unvaried.scores());
  }

  private boolean isVaried() {
    return decision.cell() != first.cell();
  }

  @Override
  public <T> T ask(Function<Seat, T> question) {
    Snapshot present = seat.memory();
    try {
      seat.recall(before);
      return recorder.replay(chance, () -> question.apply(seat));
    } finally {
      seat.recall(present);
    }
  }
}
