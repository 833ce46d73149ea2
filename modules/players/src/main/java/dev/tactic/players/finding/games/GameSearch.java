package dev.tactic.players.finding.games;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.PlayerEntry;
import dev.tactic.players.finding.games.Setbacks.Kind;
import dev.tactic.players.keyboard.play.Route;
import dev.tactic.players.keyboard.terminal.GameProgram;
import dev.tactic.players.keyboard.terminal.Response;
import dev.tactic.players.keyboard.terminal.StartGoal;
import dev.tactic.players.keyboard.terminal.Terminal;
import dev.tactic.players.model.ExpectedTerms;
import dev.tactic.players.model.LowerCaseName;
import dev.tactic.players.model.ProgramModel;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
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
  final DeadEnds deadEnds = new DeadEnds();

  private final StartGoals starts;
  private final Map<Mark, MoveFailure> doubts = new EnumMap<>(Mark.class);
  private @Nullable List<Indicator> movers;
  private @Nullable StartGoal likeliest;
  private @Nullable Crashed crashed;
  private final Map<List<Object>, List<Term>> expected = new HashMap<>();

  /** The goals that asked questions, and showed no board. */
  private final List<StartGoal> unread = new ArrayList<>();

  @Nullable Route forTwo;
  boolean sawAQuestion;
  boolean askedForTwoSizes;

  /** The board with gravity that the game has turned out to be on, in place of this one. */
  @Nullable Board fallsOn;

  /**
   * A game that nobody can play.
   *
   * @param personStarts whether the error comes with the person's first move
   */
  record Crashed(StartGoal start, MoveFailure error, List<String> typed, boolean personStarts) {}

  private GameSearch(GameProgram program, Board board, Set<PlayerEntry.Guess> guessed) {
    this.guessed = guessed;
    this.program = program;
    this.board = board;
    prober = new Prober(program.program().limits());
    candidates = new Candidates();
    starts = new StartGoals(program, board);
    if (board.gravity()) {
      prober.playsItself = this::playsItself;
    }
  }

  /** Learning a game takes no more than two moves of each side, and an opening. */
  private boolean playsItself(String output) {
    return Stream.concat(candidates.all().stream().limit(1), Optional.ofNullable(forTwo).stream())
        .flatMap(route -> route.drawing().boards(output).stream())
        .anyMatch(drawn -> Long.bitCount(drawn.taken()) > 5);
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
        if (own.candidates.all().isEmpty() && entry.drawing() == null) {
          new MenuWalk(own, entry.start().drawing(board)).follow(entry);
        }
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
    return new Findings(routes, doubts, List.of(), null, null, null, false, null);
  }

  private Findings guessed() {
    String given = program.program().start();
    if (given != null) {
      String goal = given.strip().replaceFirst("\\s*\\.$", "");
      if (!walk(goal, false, null) && hasMovers()) {
        walk(goal, true, null);
      }
    } else {
      program.directives().values().forEach(goal -> walk(goal, false, null));
      if (candidates.all().isEmpty()) {
        walkLoops();
      }
      if (candidates.all().isEmpty() && hasMovers()) {
        walkQueries();
      }
    }
    // A board that is never drawn may still be in the program's state.
    for (StartGoal start : List.copyOf(unread)) {
      if (candidates.all().isEmpty()
          && crashed == null
          && setbacks.mostTelling() == Kind.UNREADABLE
          && !prober.isSpent()) {
        new MenuWalk(this, start.drawing(board)).walk();
      }
    }
    if (candidates.all().isEmpty() && forTwo == null && fallsOn == null && crashed == null) {
      fallsOn = playsConnectFourIfAsked() ? Board.connectFour() : null;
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
    boolean onlyForTwo =
        routes.isEmpty() && (forTwo != null || setbacks.mostTelling() == Kind.FOR_TWO);
    return new Findings(
        routes,
        doubts,
        others,
        likeliest,
        forTwo,
        routes.isEmpty() && forTwo == null && fallsOn == null ? crashed : null,
        onlyForTwo,
        routes.isEmpty() ? fallsOn : null);
  }

  /** A game that asks for its rows and columns cannot be seen to have gravity on 3x3. */
  private boolean playsConnectFourIfAsked() {
    if (!askedForTwoSizes || !board.equals(Board.square(3))) {
      return false;
    }
    Findings larger = run(program, Board.connectFour());
    return !larger.routes().isEmpty() || larger.forTwo() != null;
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
      boolean hadGameForTwo = forTwo != null;
      for (String goal : starts.calls(predicate)) {
        // Each file that a goal may be given is another game, and one has been found.
        boolean hasItsFile = candidates.all().size() > known && starts.takesAFile(predicate);
        if (!hasItsFile && (!guessesArguments || !candidates.isSettled(route -> true))) {
          walk(goal, false, starts.isMadeUp(predicate, goal) ? predicate : null);
        }
      }
      if (candidates.all().size() > known) {
        played.addAll(reached);
        behindAnnounced.addAll(starts.isAnnounced(predicate) ? reached : Set.of());
      } else if (forTwo != null && !hadGameForTwo) {
        played.addAll(reached);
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
          walk(goal, true, starts.isMadeUp(predicate, goal) ? predicate : null);
        }
      }
    }
    if (candidates.all().isEmpty()) {
      walk("true", true, null);
    }
  }

  private boolean walk(String goal, boolean byQueries, @Nullable Indicator madeUpFor) {
    StartGoal start = new StartGoal(goal, byQueries, madeUpFor, null);
    likeliest = likeliest == null ? start : likeliest;
    sawAQuestion = false;
    boolean found =
        (madeUpFor != null && !starts.takesAFile(madeUpFor)) ? walkMadeUp(start) : walk(start);
    if (!found && sawAQuestion) {
      unread.add(start);
    }
    return found;
  }

  private boolean walk(StartGoal start) {
    return !prober.isSpent() && new MenuWalk(this, start).walk();
  }

  /** A goal with made-up arguments gets little time, unless it turns out to begin a game. */
  private boolean walkMadeUp(StartGoal start) {
    int known = candidates.all().size();
    int cutShort = prober.cutShort;
    Runnable forget = setbacks.save();
    prober.unproven = true;
    boolean found = walk(start);
    prober.unproven = false;
    if (prober.cutShort == cutShort) {
      return found;
    }
    forget.run();
    if (!found) {
      setbacks.noteNoArguments(start);
      return false;
    }
    prober.cutShort = cutShort;
    candidates.all().subList(known, candidates.all().size()).clear();
    return walk(start);
  }

  /**
   * Notes an error that no input avoids. It counts only for the likeliest goal, and not with
   * arguments that were made up.
   */
  void noteCrash(StartGoal start, List<String> menu, Crashes.Crash crash, boolean personStarts) {
    if (crashed == null && !start.madeUp() && (likeliest == null || start.equals(likeliest))) {
      crashed =
          new Crashed(
              start,
              crash.error(),
              Stream.concat(menu.stream(), crash.lines().stream()).toList(),
              personStarts);
    }
  }

  /**
   * What the program matches the answer to a question against. The question, or what tests its
   * answer, may be in a file that the game has loaded.
   */
  List<Term> expectedAt(Terminal terminal, Response question) {
    Location read = question.location();
    if (read == null) {
      return List.of();
    }
    ProgramModel model = program.model();
    return expected.computeIfAbsent(
        List.of(terminal, read),
        place -> {
          boolean isWhole =
              model.unknownCalls().isEmpty()
                  && model.graph().calls().stream().anyMatch(call -> read.equals(call.location()));
          return ExpectedTerms.ofRead(isWhole ? model : terminal.modelAt(question.moment()), read);
        });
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
    Place unjudged = best == null ? null : deadEnds.withOtherSymbol(best).orElse(null);
    // If the program is never seen to start, a symbol that crashes is taken to be the way to that.
    if (best != null
        && unjudged != null
        && (unjudged.response().isWaiting() || candidates.judged(Mark.X) != null)
        && !candidates.isBeaten(best)) {
      return MoveFailure.unclear(
          "each symbol must hold, and "
              + unjudged.way(best.start())
              + " leads to no game that could be played");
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
    if (fallsOn != null) {
      return MoveFailure.unclear(
          "its marks fall, as in Connect Four, and its board is "
              + fallsOn.rows()
              + "x"
              + fallsOn.cols()
              + "; choose that size, and gravity (--gravity)");
    }
    Kind kind = setbacks.mostTelling();
    MoveFailure failure = kind == null ? null : setbacks.of(kind);
    if (prober.isSpent() && kind != Kind.BLOCKED_MOVE && kind != Kind.BLOCKED_OPENING) {
      return MoveFailure.unclear(BUDGET_SPENT);
    }
    return failure != null
        ? MoveFailure.unclear(
            failure.getMessage()
                + LowerCaseName.in(program.model()).map(slip -> "; " + slip).orElse(""))
        : MoveFailure.unclear("no goal was found that starts a game");
  }

  /**
   * What a search found on one board. A seat with neither a route nor a doubt is not offered.
   *
   * @param routes the best of each seat
   * @param doubts why a seat cannot be judged, whether or not it has a route
   * @param others the routes that were passed over
   * @param likeliest the first goal that was tried
   * @param onlyForTwo whether there is no route, and a game for two people is why
   * @param fallsOn the board with gravity that its game is on, where that is why there is no route
   */
  public record Findings(
      Map<Mark, Route> routes,
      Map<Mark, MoveFailure> doubts,
      List<Route> others,
      @Nullable StartGoal likeliest,
      @Nullable Route forTwo,
      @Nullable Crashed crashed,
      boolean onlyForTwo,
      @Nullable Board fallsOn) {}
}
