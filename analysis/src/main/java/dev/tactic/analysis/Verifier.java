package dev.tactic.analysis;

import dev.tactic.analysis.search.SearchSettings;
import dev.tactic.analysis.search.SeatBudget;
import dev.tactic.analysis.search.SeatSearch;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.Player;
import dev.tactic.prolog.Diagnostic;
import java.util.ArrayList;
import java.util.List;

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

  /** With false, every guard runs in the engine. */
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

  public Report verify(Player player) {
    List<Diagnostic> diagnostics = player.diagnostics(board);
    List<SeatResult> results = new ArrayList<>();
    for (Mark mark : seats) {
      SearchSettings settings =
          new SearchSettings(
              board, mark, goal, allChoices, compile, reliability, budget, workers, monitor);
      results.add(new SeatSearch(player, settings).run());
    }
    return new Report(player.name(), board, goal, List.copyOf(results), diagnostics);
  }
}
