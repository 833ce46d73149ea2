package dev.tactic.analysis.proof;

import dev.tactic.analysis.Goal;
import dev.tactic.game.Cells;
import dev.tactic.game.text.Numbers;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.seats.BareSeat;
import dev.tactic.prolog.Caveat;
import dev.tactic.prolog.Location;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Goes back over a game that a walk has found: the seat as it was at a turn, and the luck that the
 * game took.
 */
public final class Retrace {

  /** Sums of up to a thousand likelihoods are this close to the truth. */
  private static final double CERTAIN = 1 - 1e-9;

  private final SearchSettings settings;
  private final InitialStates starts;
  private final SeatWorker worker;
  private final boolean ranOnce;

  Retrace(SearchSettings settings, FinishedWalk pass) {
    this.settings = settings;
    starts = pass.starts();
    ranOnce = pass.samples() == SeatWorker.ONE_RUN;
    worker = new SeatWorker(settings, starts, pass.samples(), settings.monitor()::cancelled);
  }

  /** The seat as it was before a turn, about to draw what made it do as it did. */
  public BareSeat seatBefore(Turn turn, @Nullable MoveFailure fault) {
    Outcomes outcomes = turn.cell() == 0 && fault == null ? null : outcomes(turn);
    Outcomes.Way way = null;
    if (outcomes != null) {
      way =
          fault != null ? outcomes.wayTo(fault.kind()) : outcomes.wayTo(turn.cell(), turn.after());
    }
    return worker.seatBefore(turn, way == null ? ScriptedChance.Run.FIRST : way.run());
  }

  /** Whether the program is, before a turn, as it was when it had been loaded. */
  public boolean startsAfresh(Turn turn) {
    return turn.state().equals(starts.state(turn.state().start()));
  }

  /** The differences from SWI-Prolog that loading and the moves of this game can meet. */
  Set<Caveat> caveats(Counterexample finding) {
    Set<Caveat> met = new LinkedHashSet<>(starts.caveats());
    for (Turn turn : settings.goal() == Goal.OPTIMAL ? List.of(finding.last()) : finding.turns()) {
      Outcomes outcomes = worker.ask(turn.mine(), turn.theirs(), turn.state(), true);
      met.addAll(outcomes == null ? Set.of() : outcomes.caveats);
    }
    return met;
  }

  /** What chance had to do for this game, or null if it comes about whatever is drawn. */
  public @Nullable String luck(Counterexample finding) {
    List<String> needs = new ArrayList<>();
    // For optimal, the moves that lead to the position are not the seat's own.
    List<Turn> turns = settings.goal() == Goal.OPTIMAL ? List.of(finding.last()) : finding.turns();
    if (starts.byChance() && !comesFromEveryStart(turns)) {
      needs.add("it rests on what was drawn while loading");
    }
    List<Integer> drawn =
        turns.stream()
            .filter(turn -> turn.cell() != 0)
            .map(turn -> settings.board().choice(turn.cell()))
            .toList();
    if (ranOnce && turns.stream().anyMatch(Turn::byChance)) {
      needs.add("it uses chance, and here its moves were " + Numbers.listed(drawn, "and"));
    }
    for (Turn turn : ranOnce ? List.<Turn>of() : turns) {
      Outcomes outcomes = outcomes(turn);
      String need = outcomes == null ? null : need(turn, outcomes, finding.failure());
      if (need != null) {
        needs.add(need);
      }
    }
    return needs.isEmpty() ? null : "This game needs luck: " + String.join("; ", needs) + ".";
  }

  private boolean comesFromEveryStart(List<Turn> turns) {
    String piece = starts.piece(turns.get(0).state().start());
    for (int start = 0; start < starts.size(); start++) {
      SeatState state = starts.state(start);
      for (int at = 0; at < turns.size() && Objects.equals(starts.piece(start), piece); at++) {
        state = after(turns.get(at), state);
        if (state == null) {
          return false;
        }
      }
    }
    return true;
  }

  /** A state left by doing as in the turn, but from this state; null if that cannot happen. */
  private @Nullable SeatState after(Turn turn, SeatState state) {
    Outcomes outcomes = worker.ask(turn.mine(), turn.theirs(), state);
    if (outcomes == null) {
      return turn.cell() != 0 && (worker.cells & Cells.bit(turn.cell())) != 0 ? state : null;
    }
    for (Outcomes.Move move : outcomes.moves()) {
      if (move.cell() == turn.cell()) {
        return move.state();
      }
    }
    return turn.cell() == 0 && !outcomes.faults().isEmpty() ? state : null;
  }

  private static @Nullable String need(Turn turn, Outcomes outcomes, @Nullable MoveFailure fault) {
    Location call = outcomes.firstCall;
    String where =
        "at ply "
            + (Long.bitCount(turn.mine() | turn.theirs()) + 1)
            + (call == null ? "" : " (" + call.fileAndLine() + ")");
    boolean fails = turn.cell() == 0 && fault != null;
    Outcomes.Way way =
        fault != null && fails ? outcomes.wayTo(fault.kind()) : outcomes.wayTo(turn.cell(), null);
    String deed = fails ? " it goes wrong" : " it plays " + turn.cell();
    if (way == null) {
      return null;
    }
    if (outcomes.obstacle != null) {
      boolean always = way.runs() == outcomes.runs && outcomes.runs > 1;
      String tried = Numbers.counted(outcomes.runs, "run");
      return always ? null : where + deed + " in " + Numbers.grouped(way.runs()) + " of " + tried;
    }
    if (way.likelihood() < CERTAIN) {
      return where + deed + " with a chance of " + Numbers.percent(way.likelihood());
    }
    Outcomes.Way exact = fails ? way : outcomes.wayTo(turn.cell(), turn.after());
    return exact != null && exact.likelihood() < CERTAIN
        ? where + " it draws something that it remembers"
        : null;
  }

  private @Nullable Outcomes outcomes(Turn turn) {
    return turn.byChance() ? worker.ask(turn.mine(), turn.theirs(), turn.state()) : null;
  }

  /** The piece that the seat plays at a turn, where that may be either. */
  public @Nullable String piece(Turn turn) {
    return starts.piece(turn.state().start());
  }

  /** The seat that all others are like, to describe and not to ask. */
  public BareSeat model() {
    return starts.model();
  }
}
