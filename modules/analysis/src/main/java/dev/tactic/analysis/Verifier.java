package dev.tactic.analysis;

import dev.tactic.analysis.diagnosis.ResultBuilder;
import dev.tactic.analysis.proof.BudgetedSolver;
import dev.tactic.analysis.proof.Ruling;
import dev.tactic.analysis.proof.SearchSettings;
import dev.tactic.analysis.proof.SeatBudget;
import dev.tactic.analysis.proof.SeatSearch;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.Player;
import dev.tactic.players.PlayerEntry;
import dev.tactic.players.explain.ExplainedSeat;
import dev.tactic.prolog.Diagnostic;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * Proves that a player meets a goal against every reply, or finds a shortest game in which it does
 * not. Set it up, then {@link #verify} any number of players:
 *
 * <pre>{@code
 * Report report = new Verifier(Board.square(3)).goal(Goal.OPTIMAL).verify(player);
 * }</pre>
 */
public final class Verifier {
  private static final Set<Verdict> FAULTS_ON_THE_BOARD =
      Set.of(Verdict.LOSES, Verdict.MISSES_WIN, Verdict.ILLEGAL_MOVE);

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

  /** With false, no plan is compiled and no call is remembered. The results are the same. */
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
    PlayerEntry entry = player.entry(board).orElse(null);
    List<SeatResult> results = new ArrayList<>();
    for (Mark mark : seats) {
      if (!notOffered.contains(mark)) {
        results.add(search(player, mark));
      } else if (notOffered.size() == seats.size()) {
        String reason = "Its own game never lets it play " + mark.order() + " on " + board;
        results.add(SeatResult.undecided(mark, goal, reason, null));
      }
    }
    boolean proved = goal != Goal.OPTIMAL && results.stream().anyMatch(SeatResult::proved);
    Player game = proved ? player.ownGame(board).orElse(null) : null;
    if (game != null && takeLosses(game, results)) {
      entry = game.entry(board).map(beaten -> inPlaceOf(player, beaten)).orElse(entry);
    }
    return new Report(
        player.name(), board, goal, List.copyOf(results), diagnostics, entry, notOffered);
  }

  /**
   * Whether the program's own game can be beaten, or cheats, in a seat that was proved. If so, each
   * of the game's losses replaces that seat's result, as the report is then about the game.
   */
  private boolean takeLosses(Player game, List<SeatResult> results) {
    List<SeatResult> inTheGame = new ArrayList<>();
    boolean beaten = false;
    for (SeatResult asked : results) {
      SeatResult played = game.offers(board, asked.seat()) ? search(game, asked.seat()) : null;
      boolean lost =
          played != null && played.refuted() && FAULTS_ON_THE_BOARD.contains(played.verdict());
      inTheGame.add(played != null && lost ? played : asked);
      beaten |= lost && asked.proved();
    }
    if (beaten) {
      Collections.copy(results, inTheGame);
    }
    return beaten;
  }

  private PlayerEntry inPlaceOf(Player player, PlayerEntry game) {
    String asked = player.entry(board).map(PlayerEntry::goal).orElse("Its entry");
    return new PlayerEntry(
        game.kind(),
        game.goal(),
        game.description() + " " + asked + " alone is proved in a seat where this game is not.",
        game.guessed());
  }

  private SeatResult search(Player player, Mark mark) {
    SearchSettings settings =
        new SearchSettings(
            board, mark, goal, allChoices, compile, reliability, budget, workers, monitor);
    BudgetedSolver solver =
        new BudgetedSolver(board, BudgetedSolver.NODES_PER_QUESTION, monitor::cancelled);
    Ruling ruling =
        new SeatSearch(host -> ExplainedSeat.bare(player, board, mark, host), settings, solver)
            .run();
    return new ResultBuilder(settings, solver, ruling, diagnose).result();
  }
}
