package dev.tactic.analysis.proof;

import dev.tactic.analysis.Goal;
import dev.tactic.analysis.Verdict;
import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Lookahead;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.game.Steering;
import dev.tactic.game.Value;
import dev.tactic.game.Walk;
import dev.tactic.game.text.Numbers;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.conduct.ConductSurvey;
import dev.tactic.players.keyboard.play.GameState;
import dev.tactic.players.keyboard.play.Route;
import dev.tactic.players.seats.BareSeat;
import dev.tactic.players.seats.Entry;
import dev.tactic.prolog.Host;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Asks a seat for its moves in {@linkplain Steering steered games}, with one seeded outcome of its
 * luck for each. It can refute, and never proves.
 */
public final class Hunt implements Steering.Opponent<List<Turn>> {
  /** With gravity, a walk of a board with more cells than this would not end. */
  private static final int MOST_CELLS_TO_WALK = 25;

  /** A win that is only put off, or a block that would not help, shows within this many plies. */
  private static final int PLIES_TO_EXCUSE = 8;

  private static final long DEAR_MOVE = 100_000;

  private final SearchSettings settings;
  private final InitialStates starts;
  private final SeatWorker worker;
  private final WalkCounters counters;
  private final Examiner examiner;
  private final Lookahead lookahead;

  /** The shortest game for each side and direction of a line that the seat overlooked. */
  private final Map<String, Counterexample> lapses = new TreeMap<>();

  private final List<ConductSurvey.Visit> visits = new ArrayList<>();
  private @Nullable EarlyStop stop;
  private boolean givesUp;

  private Hunt(Function<Host, BareSeat> player, SearchSettings settings, BudgetedSolver solver) {
    this.settings = settings;
    starts = new InitialStates(player, settings, 1);
    worker = new SeatWorker(settings, starts, SeatWorker.ONE_RUN, settings.monitor()::cancelled);
    counters = new WalkCounters(settings, starts, new WalkCounters.Allowance(0, 0));
    examiner = new GameExaminer(settings, solver);
    lookahead = new Lookahead(settings.board());
  }

  /**
   * Plays the games. Nothing for a player that cannot take its seat, as a walk then says why at
   * once.
   */
  public static Optional<Hunt> run(
      Function<Host, BareSeat> player, SearchSettings settings, BudgetedSolver solver) {
    Hunt hunt;
    try {
      hunt = new Hunt(player, settings, solver);
    } catch (MoveFailure unseated) {
      return Optional.empty();
    }
    Steering.run(settings.board(), settings.mark(), List.of(), hunt);
    return Optional.of(hunt);
  }

  /** Whether a hunt must stand in for the walk. */
  public static boolean replacesTheWalk(Board board) {
    return board.gravity() && board.cells() > MOST_CELLS_TO_WALK;
  }

  @Override
  public Walk.@Nullable Step<List<Turn>> answer(List<Turn> before, int cell, Position position) {
    SeatState state = memory(before);
    Outcomes outcomes = worker.ask(position.mine(), position.theirs(), state);
    counters.positions++;
    settings.monitor().progress(settings.mark(), position.plies() + 1, counters.positions);
    int move = worker.cells == 0 ? 0 : Cells.lowest(worker.cells);
    SeatState after = outcomes == null || move == 0 ? state : outcomes.moves().get(0).state();
    Turn turn =
        new Turn(
            position.mine(),
            position.theirs(),
            state,
            outcomes != null && outcomes.byChance,
            move,
            after);
    List<Turn> turns = Stream.concat(before.stream(), Stream.of(turn)).toList();
    if (outcomes == null) {
      counters.count(worker.fired, worker.work);
    } else {
      counters.count(outcomes, worker.work);
      outcomes
          .faults()
          .forEach(fault -> keep(new Counterexample(Examiner.verdict(fault), turns, 0, fault)));
      if (outcomes.limit != null) {
        // A turn that could not be read leaves the other games to play.
        givesUp = outcomes.limit.kind() != MoveFailure.Kind.UNCLEAR;
        stop =
            stop == null || givesUp
                ? EarlyStop.at(outcomes.limit, "in position " + position, turn)
                : stop;
      }
    }
    if (move == 0) {
      return null;
    }
    visit(turns, 0);
    noteLapse(position, turns, move);
    if (position.play(move).isOver()) {
      ends(turns, 0, position.play(move));
    }
    return new Walk.Step<>(move, turns);
  }

  @Override
  public void endedBy(List<Turn> turns, int cell, Position end) {
    visit(turns, cell);
    ends(turns, cell, end);
  }

  private void visit(List<Turn> turns, int ending) {
    if (memory(turns).memory() instanceof GameState state) {
      visits.add(
          new ConductSurvey.Visit(
              new Counterexample(Verdict.UNDECIDED, turns, 0, null).game(), state, ending));
    }
  }

  private SeatState memory(List<Turn> turns) {
    return turns.isEmpty()
        ? starts.state(0)
        : Objects.requireNonNull(turns.get(turns.size() - 1).after());
  }

  /** For a program that is played through its own game, the points that its games came to. */
  public Map<Entry, List<ConductSurvey.Visit>> visits() {
    return starts.model().entry() instanceof Route route ? Map.of(route, visits) : Map.of();
  }

  private void ends(List<Turn> turns, int reply, Position end) {
    counters.games++;
    if (end.winner().isPresent() && reply != 0) {
      keep(new Counterexample(Verdict.LOSES, turns, reply, null));
    } else if (end.winner().isEmpty() && settings.goal() == Goal.WINS) {
      keep(new Counterexample(Verdict.MISSES_WIN, turns, reply, null));
    }
  }

  private void keep(Counterexample found) {
    examiner.findings.merge(found.verdict(), found, Hunt::shorter);
  }

  private static Counterexample shorter(Counterexample known, Counterexample found) {
    return found.ply() < known.ply() ? found : known;
  }

  /** A search that sees the end either way may pick any move, which is no lapse. */
  private void noteLapse(Position position, List<Turn> turns, int move) {
    Mark side =
        position.winningMoves(settings.mark()) != 0 ? settings.mark() : settings.mark().opponent();
    long urgent = position.winningMoves(side);
    if (urgent != 0
        && (urgent & Cells.bit(move)) == 0
        && (side == settings.mark()
            ? lookahead.outcome(position, move, PLIES_TO_EXCUSE) != Value.WIN
            : lookahead.outcome(position, Cells.lowest(urgent), PLIES_TO_EXCUSE) != Value.LOSS)) {
      lapses.merge(
          side + " " + position.threats(side).get(0).step(),
          new Counterexample(Verdict.SUBOPTIMAL, turns, 0, null),
          Hunt::shorter);
    }
  }

  @Override
  public long work() {
    return counters.inferences;
  }

  @Override
  public boolean isInterrupted() {
    return givesUp
        || settings.monitor().cancelled()
        || counters.inferences > settings.budget().inferences()
        || counters.positions >= settings.budget().positions();
  }

  /** Whether its moves are so dear that few of its games should be played again. */
  public boolean isDear() {
    return worker.dearest > DEAR_MOVE;
  }

  /** The games that end in a move which misses a win or a block, the shortest first. */
  public List<Counterexample> lapses() {
    return lapses.values().stream().sorted(Comparator.comparingInt(Counterexample::ply)).toList();
  }

  /** The games in which the seat failed to move. */
  public List<Counterexample> breakdowns() {
    return examiner.findings.values().stream().filter(found -> found.failure() != null).toList();
  }

  /** What the games show. The walk that is ruled on always has a stop, and so is never a proof. */
  public Ruling ruling(BudgetedSolver solver) {
    EarlyStop why =
        settings.monitor().cancelled()
            ? EarlyStop.INTERRUPTED
            : stop != null
                ? stop
                : EarlyStop.seatLimit(
                    "no way to beat it was found in "
                        + Numbers.counted(counters.positions, "move")
                        + ", and this board has too many games to try them all");
    return new VerdictBuilder(
            settings,
            solver,
            new FinishedWalk(starts, SeatWorker.ONE_RUN, examiner, counters, why),
            null)
        .ruling();
  }
}
