package dev.tactic.analysis.proof;

import dev.tactic.game.Cells;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.seats.BareSeat;
import dev.tactic.prolog.Caveat;
import dev.tactic.prolog.Location;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a seat may do in one position, where that is more than to name cells and stay as it was. */
final class Outcomes {
  /** A cell, and the state that playing it leaves. */
  record Move(int cell, SeatState state) {}

  /** The first run that had some result, how many had it, and how likely they are together. */
  record Way(ScriptedChance.Run run, int runs, double likelihood) {
    Way and(Way other) {
      return new Way(run, runs + other.runs, likelihood + other.likelihood);
    }
  }

  private final Map<Move, Way> moves = new LinkedHashMap<>();
  private final List<MoveFailure> faults = new ArrayList<>();
  private final List<Way> faultWays = new ArrayList<>();

  /** The alternatives that chose in any run. */
  final BitSet fired = new BitSet();

  /** The differences from SWI-Prolog that any run met. */
  final Set<Caveat> caveats = new LinkedHashSet<>();

  /** What ended the asking, if it was a limit or an interruption. */
  @Nullable MoveFailure limit;

  /** Why these may not be all. */
  BareSeat.@Nullable Gap obstacle;

  boolean byChance;
  @Nullable Location firstCall;
  int runs;

  /** What the states that the moves leave add to the one they start from. */
  long bytes;

  /** Returns whether the move is new. */
  boolean add(Move move, Way way) {
    Way known = moves.get(move);
    moves.put(move, known == null ? way : known.and(way));
    return known == null;
  }

  /** Keeps the first fault of each kind. */
  void add(MoveFailure fault, Way way) {
    for (int index = 0; index < faults.size(); index++) {
      if (faults.get(index).kind() == fault.kind()) {
        faultWays.set(index, faultWays.get(index).and(way));
        return;
      }
    }
    faults.add(fault);
    faultWays.add(way);
  }

  /** Lowest cell first. */
  List<Move> moves() {
    List<Move> sorted = new ArrayList<>(moves.keySet());
    sorted.sort(Comparator.comparingInt(Move::cell));
    return sorted;
  }

  long cells() {
    long cells = 0;
    for (Move move : moves.keySet()) {
      cells |= Cells.bit(move.cell());
    }
    return cells;
  }

  List<MoveFailure> faults() {
    return faults;
  }

  /** How a cell comes to be played, leaving this state or, with null, any. */
  @Nullable Way wayTo(int cell, @Nullable SeatState state) {
    Way found = null;
    for (Map.Entry<Move, Way> entry : moves.entrySet()) {
      Move move = entry.getKey();
      if (move.cell() == cell && (state == null || state.equals(move.state()))) {
        found = found == null ? entry.getValue() : found.and(entry.getValue());
      }
    }
    return found;
  }

  @Nullable Way wayTo(MoveFailure.Kind kind) {
    for (int index = 0; index < faults.size(); index++) {
      if (faults.get(index).kind() == kind) {
        return faultWays.get(index);
      }
    }
    return null;
  }
}
