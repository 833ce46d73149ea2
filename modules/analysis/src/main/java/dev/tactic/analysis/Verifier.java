package dev.tactic.analysis;

import dev.tactic.analysis.diagnosis.CauseSearch;
import dev.tactic.analysis.diagnosis.HuntReport;
import dev.tactic.analysis.diagnosis.ResultBuilder;
import dev.tactic.analysis.proof.BudgetedSolver;
import dev.tactic.analysis.proof.Hunt;
import dev.tactic.analysis.proof.Ruling;
import dev.tactic.analysis.proof.SearchSettings;
import dev.tactic.analysis.proof.SeatBudget;
import dev.tactic.analysis.proof.SeatSearch;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.Conduct;
import dev.tactic.players.Player;
import dev.tactic.players.conduct.ConductSurvey;
import dev.tactic.players.seats.BareSeat;
import dev.tactic.players.seats.Entry;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Host;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Proves that a player meets a goal against every reply, or finds a shortest game in which it does
 * not. Set it up, then {@link #verify} any number of players:
 *
 * <pre>{@code
 * Report report = new Verifier(Board.square(3)).goal(Goal.OPTIMAL).verify(player);
 * }</pre>
 */
public final class Verifier {

  private final Board board;
  private Goal goal = Goal.NEVER_LOSES;
  private List<Mark> seats = List.of(Mark.X, Mark.O);
  private boolean allChoices;
  private boolean reliability;
  private boolean diagnose;
  private boolean compile = true;
  private SeatBudget budget = SeatBudget.UNLIMITED;
  private Workers workers = Workers.ONE;
  private Monitor monitor = Monitor.NONE;

  /** Asks that neither seat ever loses, on the caller's thread, with compiled guards. */
  public Verifier(Board board) {
    this.board = board;
  }

  public Verifier goal(Goal goal) {
    this.goal = goal;
    return this;
  }

  public Verifier seats(Mark... seats) {
    this.seats = List.of(seats);
    return this;
  }

  /** Tries every cell of every plan that shares the chosen plan's reason. */
  public Verifier allChoices(boolean allChoices) {
    this.allChoices = allChoices;
    return this;
  }

  /** Also measures how rarely a refuted seat goes wrong: {@link SeatResult#reliability}. */
  public Verifier measureReliability(boolean reliability) {
    this.reliability = reliability;
    return this;
  }

  /** Also looks into a refuted program for the cause. That never changes a verdict. */
  public Verifier diagnose(boolean diagnose) {
    this.diagnose = diagnose;
    return this;
  }

  /**
   * With false, no plan is compiled and no call is remembered. The moves are the same, but at a
   * limit the verdict may differ.
   */
  public Verifier compile(boolean compile) {
    this.compile = compile;
    return this;
  }

  /**
   * Leaves a seat {@code undecided} once it has been asked about this many positions, or has used
   * this many inferences in all, or its moves have left 128 MB of state. All three are counted, so
   * the verdict is the same on every machine.
   */
  public Verifier budget(long positions, long inferences) {
    this.budget = new SeatBudget(positions, inferences, SeatBudget.STATE_BYTES);
    return this;
  }

  /** The results are the same for any number of workers. */
  public Verifier workers(Workers workers) {
    this.workers = workers;
    return this;
  }

  public Verifier monitor(Monitor monitor) {
    this.monitor = monitor;
    return this;
  }

  /**
   * Verifies each seat. One that the program's own game does not offer is left out, unless no other
   * was asked for: then it is {@code undecided}.
   */
  public Report verify(Player player) {
    List<Diagnostic> diagnostics = player.diagnostics(board);
    List<Mark> notOffered = seats.stream().filter(mark -> !player.offers(board, mark)).toList();
    IdentityHashMap<Refutation, CauseSearch> causes = new IdentityHashMap<>();
    Map<Entry, List<ConductSurvey.Visit>> steered = new HashMap<>();
    WholeProgram whole =
        new WholeProgram(
            player, board, goal, diagnose, (seat, mark) -> search(seat, mark, causes, steered));
    List<SeatResult> results = new ArrayList<>();
    Function<@Nullable Conduct, Report> report =
        conduct ->
            new Report(
                player.name(),
                board,
                goal,
                List.copyOf(results),
                diagnostics,
                whole.entry(),
                notOffered,
                whole.routes(),
                conduct);
    for (Mark mark : seats) {
      if (!notOffered.contains(mark)) {
        SeatResult result = whole.judge(mark);
        results.add(result);
        CauseSearch cause = causes.get(result.refutation());
        causes.clear();
        if (cause != null) {
          monitor.diagnosing(report.apply(null));
          result = cause.addTo(result);
          results.set(results.size() - 1, result);
        }
        monitor.judged(result);
      } else if (notOffered.size() == seats.size() && !whole.isForTwoPeople()) {
        results.add(
            SeatResult.undecided(
                mark,
                goal,
                "Its own game never lets it play " + mark.order() + " on " + board,
                null));
      }
    }
    return report.apply(whole.conduct(seats, steered, monitor));
  }

  /** The search for a cause is put by, as the whole program may yet get another verdict. */
  private SeatResult search(
      Function<Host, BareSeat> player,
      Mark mark,
      Map<Refutation, CauseSearch> causes,
      Map<Entry, List<ConductSurvey.Visit>> steered) {
    SearchSettings settings =
        new SearchSettings(
            board, mark, goal, allChoices, compile, reliability, budget, workers, monitor);
    BudgetedSolver solver =
        new BudgetedSolver(board, BudgetedSolver.NODES_PER_QUESTION, monitor::cancelled);
    Hunt hunt =
        board.gravity() && goal != Goal.OPTIMAL
            ? Hunt.run(player, settings, solver).orElse(null)
            : null;
    Ruling ruling =
        hunt != null && Hunt.replacesTheWalk(board)
            ? hunt.ruling(solver)
            : new SeatSearch(player, settings, solver).run();
    SeatResult result = new ResultBuilder(settings, solver, ruling).result();
    if (hunt != null) {
      steered.putAll(hunt.visits());
      return new HuntReport(settings, hunt, Objects.requireNonNull(hunt.ruling(solver).retrace()))
          .addedTo(result);
    }
    // The experiments that find a cause know no gravity.
    if (diagnose && !board.gravity() && result.refutation() != null) {
      causes.put(result.refutation(), new CauseSearch(settings, ruling));
    }
    return result;
  }
}
