package dev.tactic.analysis.proof;

import dev.tactic.analysis.Goal;
import dev.tactic.analysis.Monitor;
import dev.tactic.analysis.Workers;
import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.seats.BareSeat;
import dev.tactic.players.seats.Entry;
import dev.tactic.prolog.Caveat;
import dev.tactic.prolog.Host;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Asks one seat about single positions, as a search would: with every outcome of its chance. */
public final class SeatQuestions {
  /** How many runs stand for chance that cannot be enumerated. */
  private static final int SAMPLES = 8;

  /** What the seat remembers between moves. Equal memories give equal answers. */
  public static final class Memory {
    private final SeatState state;

    private Memory(SeatState state) {
      this.state = state;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Memory memory && state.equals(memory.state);
    }

    @Override
    public int hashCode() {
      return state.hashCode();
    }
  }

  /** A cell that the seat may play, and what it remembers then. */
  public record Option(int cell, Memory after) {}

  /**
   * All that the seat may do in a position.
   *
   * @param fault a way in which it may fail to give a legal move
   * @param sampled why there may be more options than these
   */
  public record Options(List<Option> moves, @Nullable MoveFailure fault, @Nullable String sampled) {
    public long cells() {
      return Cells.mask(moves.stream().map(Option::cell).toList());
    }
  }

  private final SearchSettings settings;
  private final InitialStates starts;
  private final SeatWorker worker;
  private final Set<Caveat> caveats = new LinkedHashSet<>();
  private long inferences;
  private long positions;
  private long stateBytes;

  /**
   * Loads the player.
   *
   * @throws MoveFailure if loading reaches a limit or is interrupted
   */
  public SeatQuestions(
      Function<Host, BareSeat> player,
      Board board,
      Mark mark,
      boolean allChoices,
      SeatBudget budget,
      Monitor monitor) {
    settings =
        new SearchSettings(
            board, mark, Goal.NEVER_LOSES, allChoices, true, false, budget, Workers.ONE, monitor);
    starts = new InitialStates(player, settings, SAMPLES);
    caveats.addAll(starts.caveats());
    worker = new SeatWorker(settings, starts, SAMPLES, monitor::cancelled);
  }

  /** The differences from SWI-Prolog that loading and the questions so far have met. */
  public List<Caveat> caveats() {
    return List.copyOf(caveats);
  }

  /** The most inferences that one move has used so far, with any one outcome of its chance. */
  public long dearestMove() {
    return worker.dearest;
  }

  /** The memories with which a game can begin. */
  public List<Memory> fresh() {
    List<Memory> memories = new ArrayList<>();
    for (int start = 0; start < starts.size(); start++) {
      memories.add(new Memory(starts.state(start)));
    }
    return memories;
  }

  /**
   * Asks for a move.
   *
   * @throws MoveFailure one that is no fault: a limit, the seat's budget, or an interruption
   */
  public Options ask(Position position, Memory memory) {
    if (settings.monitor().cancelled()) {
      throw new MoveFailure(MoveFailure.Kind.INTERRUPTED, "interrupted", null);
    }
    Outcomes outcomes = outcomes(position, memory);
    caveats.addAll(outcomes == null ? Set.of() : outcomes.caveats);
    inferences += worker.work;
    stateBytes += outcomes == null ? 0 : outcomes.bytes;
    if (outcomes != null && outcomes.limit != null) {
      throw outcomes.limit;
    }
    if (++positions > settings.budget().positions()
        || settings.budget().isExceededBy(inferences, stateBytes)) {
      throw new MoveFailure(MoveFailure.Kind.INFERENCE_LIMIT, "the seat's budget is spent", null);
    }
    List<Option> moves = new ArrayList<>();
    BareSeat.Gap obstacle = starts.obstacle();
    MoveFailure fault = null;
    if (outcomes == null) {
      Cells.list(worker.cells).forEach(cell -> moves.add(new Option(cell, memory)));
    } else {
      outcomes
          .moves()
          .forEach(move -> moves.add(new Option(move.cell(), new Memory(move.state()))));
      obstacle = outcomes.obstacle == null ? obstacle : outcomes.obstacle;
      fault = outcomes.faults().isEmpty() ? null : outcomes.faults().get(0);
    }
    return new Options(moves, fault, obstacle == null ? null : obstacle.cause());
  }

  /**
   * The seat as it is before a move, about to draw what makes it play one of the cells that {@link
   * #ask} gave.
   */
  public BareSeat before(Position position, Memory memory, int cell) {
    Outcomes outcomes = cell == 0 ? null : outcomes(position, memory);
    Outcomes.Way way = outcomes == null ? null : outcomes.wayTo(cell, null);
    Turn turn = new Turn(position.mine(), position.theirs(), memory.state, false, cell, null);
    return worker.seatBefore(turn, way == null ? ScriptedChance.Run.FIRST : way.run());
  }

  /** Whether it can be asked only about the positions that its own play reaches. */
  public boolean needsHistory() {
    Entry entry = starts.model().entry();
    return entry != null && entry.needsHistory();
  }

  private @Nullable Outcomes outcomes(Position position, Memory memory) {
    Mark mark = settings.mark();
    // The questions are few, so the engine answers each of them itself.
    return worker.ask(position.marks(mark), position.marks(mark.opponent()), memory.state, true);
  }
}
