package dev.tactic.analysis.diagnosis;

import dev.tactic.analysis.Idea;
import dev.tactic.analysis.Lapse;
import dev.tactic.analysis.SeatResult;
import dev.tactic.analysis.proof.Counterexample;
import dev.tactic.analysis.proof.Hunt;
import dev.tactic.analysis.proof.Retrace;
import dev.tactic.analysis.proof.SearchSettings;
import dev.tactic.analysis.proof.Turn;
import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Line;
import dev.tactic.game.Position;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.explain.ExplainedSeat;
import dev.tactic.players.keyboard.play.Route;
import dev.tactic.players.seats.Entry;
import dev.tactic.prolog.Location;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Adds to a seat's result the bugs that a {@link Hunt} came upon. It cannot change the verdict. */
public record HuntReport(SearchSettings settings, Hunt hunt, Retrace retrace) {
  public SeatResult addedTo(SeatResult result) {
    List<String> sentences =
        new ArrayList<>(Optional.ofNullable(result.message()).stream().toList());
    for (Counterexample found : hunt.breakdowns()) {
      if (found.verdict() != result.verdict() && result.refuted()) {
        sentences.add(breakdown(found));
      }
    }
    // To name the clause, a game is played again with its proof.
    Set<Boolean> kinds = new HashSet<>();
    return result.with(
        sentences.isEmpty() ? null : String.join(". ", sentences),
        hunt.lapses().stream()
            .filter(found -> !hunt.isDear() || kinds.add(couldWin(found)))
            .map(this::lapse)
            .toList());
  }

  private String breakdown(Counterexample found) {
    List<String> typed = typed(found);
    return "In another game it fails to move: "
        + Objects.requireNonNull(found.failure()).getMessage()
        + (typed == null
            ? ", at " + settings.position(found.last().mine(), found.last().theirs())
            : ". To see that, type " + String.join("  ", typed).replaceFirst("\\.$", ""));
  }

  private Lapse lapse(Counterexample found) {
    Board board = settings.board();
    Turn turn = found.last();
    Position position = settings.position(turn.mine(), turn.theirs());
    boolean couldWin = couldWin(found);
    Line line = position.threats(couldWin ? settings.mark() : settings.mark().opponent()).get(0);
    String message =
        "At ply "
            + (position.plies() + 1)
            + " it plays "
            + board.moveName(turn.cell())
            + ", where "
            + board.moveName(Cells.lowest(line.mask() & position.free()))
            + (couldWin ? " completes " : " blocks ")
            + board.lineName(line)
            + ".";
    Location source;
    try {
      source =
          ExplainedSeat.of(retrace.seatBefore(turn, null))
              .decideFor(position, turn.cell())
              .source();
    } catch (MoveFailure limit) {
      source = null;
    }
    return new Lapse(
        couldWin ? Idea.MISSED_WIN : Idea.MISSED_BLOCK,
        message,
        found.game(),
        retrace.model().entry() instanceof Route route ? route.start().goal() : null,
        typed(found),
        source,
        retrace.luck(found));
  }

  private @Nullable List<String> typed(Counterexample found) {
    Entry entry = retrace.model().entry();
    return entry == null ? null : entry.typed(found.game(), found.failure());
  }

  private boolean couldWin(Counterexample found) {
    return settings.board().rules().winningMoves(found.last().mine(), found.last().theirs()) != 0;
  }
}
