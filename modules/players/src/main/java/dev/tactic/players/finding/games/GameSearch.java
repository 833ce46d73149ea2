package dev.tactic.players.finding.games;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.PlayerEntry;
import dev.tactic.players.finding.games.Setbacks.Kind;
import dev.tactic.players.keyboard.play.Route;
import dev.tactic.players.keyboard.terminal.GameProgram;
import dev.tactic.players.keyboard.terminal.StartGoal;
import dev.tactic.prolog.Indicator;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds a program's game on one board, and the route that plays best in each seat. Its luck is
 * seeded and its budget counted, so it finds the same on every machine.
 */
public final class GameSearch {
  private static final String HOW_TO_CHOOSE =
      "choose with --start, or edit what `tactic adapt` writes";

  private static final String BUDGET_SPENT =
      "the search for a way through its menus used up its budget";

  final GameProgram program;
  final Board board;
  final Set<PlayerEntry.Guess> guessed;
  final Prober prober;
  final Candidates candidates;
  final Setbacks setbacks = new Setbacks();

  private final StartGoals starts;
  private final Map<Mark, MoveFailure> doubts = new EnumMap<>(Mark.class);
  private @Nullable List<Indicator> movers;
  private @Nullable StartGoal likeliest;

  private GameSearch(GameProgram program, Board board, Set<PlayerEntry.Guess> guessed) {
    this.guessed = guessed;
    this.program = program;
    this.board = board;
    prober = new Prober(program.program().limits());
    candidates = new Candidates();
    starts = new StartGoals(program, board);
  }

  public static Findings run(GameProgram program, Board board) {
    GameSearch search =
        new GameSearch(
            program,
            board,
            program.program().start() == null
                ? Set.of(PlayerEntry.Guess.START, PlayerEntry.Guess.MOVES, PlayerEntry.Guess.BOARD)
                : Set.of(PlayerEntry.Guess.MOVES, PlayerEntry.Guess.BOARD));
    return GameDescription.isIn(program.loaded().engine()) ? search.described() : search.guessed();
  }

  List<Indicator> movers() {
    if (movers == null) {
      movers = starts.movers();
    }
    return movers;
  }

  private Findings described() {
    Map<Mark, Route> routes = new EnumMap<>(Mark.class);
    try {
      for (Map.Entry<Mark, GameDescription.Stated> fact :
          GameDescription.read(program.loaded().engine(), board).entrySet()) {
        Mark seat = fact.getKey();
        GameDescription.Stated entry = fact.getValue();
        GameSearch own = new GameSearch(program, board, entry.guessed());
        new MenuWalk(own, entry.start()).follow(entry);
        Route route = own.candidates.judged(seat);
        if (route != null) {
          routes.put(seat, route);
        } else if (own.candidates.all().isEmpty()) {
          doubts.put(seat, own.whyNone());
        } else {
          String way = Route.describe(entry.start(), entry.menu());
          doubts.put(
              seat,
              MoveFailure.unclear(
                  way + " has the program play " + seat.opponent() + ", not " + seat));
        }
      }
    } catch (MoveFailure mistake) {
      List.of(Mark.values()).forEach(seat -> doubts.put(seat, mistake));
    }
    return new Findings(routes, doubts, List.of(), null, false);
  }

  private Findings guessed() {
    String given = program.program().start();
    if (given != null) {
      String goal = given.strip().replaceFirst("\\s*\\.$", "");
      if (!walk(goal, false) && hasMovers()) {
        walk(goal, true);
      }
    } else {
      program.directives().forEach(goal -> walk(goal, false));
      if (candidates.all().isEmpty()) {
        walkLoops();
      }
      if (candidates.all().isEmpty() && hasMovers()) {
        walkQueries();
      }
    }
    Map<Mark, Route> routes = new EnumMap<>(Mark.class);
    for (Mark seat : Mark.values()) {
      Route best = candidates.judged(seat);
      MoveFailure doubt = candidates.all().isEmpty() ? whyNone() : doubt(seat, best);
      if (best != null) {
        routes.put(seat, best);
      }
      if (doubt != null) {
        doubts.put(seat, doubt);
      }
    }
    List<Route> others =
        candidates.all().stream().filter(route -> !routes.containsValue(route)).toList();
    boolean forTwo = routes.isEmpty() && setbacks.mostTelling() == Kind.FOR_TWO;
    return new Findings(routes, doubts, others, likeliest, forTwo);
  }

  private void walkLoops() {
    Set<Indicator> reading = new HashSet<>(program.model().reading());
    Set<Indicator> behindAnnounced = new HashSet<>();
    Set<Indicator> played = new HashSet<>();
    for (Indicator predicate : starts.ofLoops()) {
      Set<Indicator> reached = new HashSet<>(program.model().graph().reachableFrom(predicate));
      reached.retainAll(reading);
      boolean sameGame = !Collections.disjoint(reached, played);
      boolean guessesArguments = predicate.arity() > 0;
      if (behindAnnounced.contains(predicate)
          || (guessesArguments && sameGame && !starts.isAnnounced(predicate))
          || (sameGame && candidates.isSettled(route -> true))) {
        continue;
      }
      int known = candidates.all().size();
      for (String goal : starts.calls(predicate)) {
        if (!guessesArguments || !candidates.isSettled(route -> true)) {
          walk(goal, false);
        }
      }
      if (candidates.all().size() > known) {
        played.addAll(reached);
        behindAnnounced.addAll(starts.isAnnounced(predicate) ? reached : Set.of());
      }
    }
  }

  private boolean hasMovers() {
    return movers().stream().anyMatch(mover -> mover.arity() > 0);
  }

  private void walkQueries() {
    for (Indicator predicate : starts.setUps()) {
      for (String goal : starts.calls(predicate)) {
        if (!candidates.isSettled(route -> true)) {
          walk(goal, true);
        }
      }
    }
    if (candidates.all().isEmpty()) {
      walk("true", true);
    }
  }

  private boolean walk(String goal, boolean byQueries) {
    StartGoal start = new StartGoal(goal, byQueries);
    likeliest = likeliest == null ? start : likeliest;
    return !prober.isSpent() && new MenuWalk(this, start).walk();
  }

  /** Why the best route, or the lack of one, is not the last word on a seat. */
  private @Nullable MoveFailure doubt(Mark seat, @Nullable Route best) {
    Route rival = best == null ? null : candidates.rival(best);
    if (best != null && rival != null) {
      return MoveFailure.unclear(
          "it has more than one game: "
              + Route.describe(rival.start(), rival.menu())
              + " can be beaten, and "
              + Route.describe(best.start(), best.menu())
              + " was not; "
              + HOW_TO_CHOOSE);
    }
    MoveFailure blocked = setbacks.of(Kind.BLOCKED_MOVE);
    if (seat == Mark.X && blocked == null) {
      blocked = setbacks.of(Kind.BLOCKED_OPENING);
    }
    if (blocked == null && prober.isSpent()) {
      blocked = MoveFailure.unclear(BUDGET_SPENT);
    }
    if (best == null) {
      return blocked != null || seat == Mark.O ? blocked : setbacks.of(Kind.BROKEN_OPTION);
    }
    return blocked != null && candidates.weakness(best) > 0
        ? MoveFailure.unclear(
            "a level that may play better could not be played ("
                + blocked.getMessage()
                + "); "
                + HOW_TO_CHOOSE)
        : null;
  }

  private MoveFailure whyNone() {
    Kind kind = setbacks.mostTelling();
    MoveFailure failure = kind == null ? null : setbacks.of(kind);
    if (prober.isSpent() && kind != Kind.BLOCKED_MOVE && kind != Kind.BLOCKED_OPENING) {
      return MoveFailure.unclear(BUDGET_SPENT);
    }
    return failure != null ? failure : MoveFailure.unclear("no goal was found that starts a game");
  }

  /**
   * What a search found on one board. A seat with neither a route nor a doubt is not offered.
   *
   * @param routes the best of each seat
   * @param doubts why a seat cannot be judged, whether or not it has a route
   * @param others the routes that were passed over
   * @param likeliest the first goal that was tried
   * @param forTwo whether there is no route, and a game for two people is why
   */
  public record Findings(
      Map<Mark, Route> routes,
      Map<Mark, MoveFailure> doubts,
      List<Route> others,
      @Nullable StartGoal likeliest,
      boolean forTwo) {}
}
