package dev.tactic.players.finding.games;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Mark;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.finding.games.MoveLearner.Controls;
import dev.tactic.players.finding.games.Setbacks.Kind;
import dev.tactic.players.keyboard.play.Breach;
import dev.tactic.players.keyboard.play.GameState;
import dev.tactic.players.keyboard.play.MoveSpelling;
import dev.tactic.players.keyboard.play.Referee;
import dev.tactic.players.keyboard.play.Route;
import dev.tactic.players.keyboard.screen.BoardReader;
import dev.tactic.players.keyboard.screen.DrawnBoard;
import dev.tactic.players.keyboard.terminal.GameProgram;
import dev.tactic.players.keyboard.terminal.Moment;
import dev.tactic.players.keyboard.terminal.Response;
import dev.tactic.players.keyboard.terminal.ScoutHost;
import dev.tactic.players.keyboard.terminal.StartGoal;
import dev.tactic.players.keyboard.terminal.Terminal;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the questions of one start goal that ask for a first move into routes. */
final class RouteLearner {
  private static final int MOST_TOSSES = 48;
  private static final long INFERENCES_FOR_TOSSES = 50_000_000;

  private final GameSearch search;
  private final GameProgram program;
  private final Board board;
  private final Prober prober;
  private final Candidates candidates;
  private final StartGoal start;
  private final Terminal terminal;
  private final List<Place> unlearnt = new ArrayList<>();

  RouteLearner(GameSearch search, StartGoal start) {
    this.search = search;
    this.program = search.program;
    this.board = search.board;
    this.prober = search.prober;
    this.candidates = search.candidates;
    this.start = start;
    this.terminal = program.terminal(start);
  }

  /**
   * A game that lets a bad move cost the turn seems to offer a way for the program to start. So if
   * this question turns out to take a move, the routes behind it give way to its own.
   */
  void dropIfMovesWereTakenForAnswers(Place place, int known) {
    List<Route> behind = List.copyOf(candidates.all().subList(known, candidates.all().size()));
    if (!behind.isEmpty() && takes(like(behind.get(0), place))) {
      candidates.all().removeAll(behind);
    }
  }

  /**
   * A seat that is offered, but breaks before anything can be learnt there, must still be judged.
   */
  void addSeatsThatBreakAtOnce() {
    List<Route> known = candidates.all().stream().filter(this::isOwn).toList();
    for (Place place : unlearnt) {
      for (Route other : known) {
        if (other.prompt().equals(place.prompt()) && known.stream().noneMatch(place::isBehind)) {
          Route route = like(other, place);
          if (candidates.all().stream().noneMatch(each -> each.seat() == route.seat())) {
            candidates.add(route);
          }
        }
      }
    }
  }

  List<MoveSpelling> spellings(Place place) {
    List<Term> expected = search.expectedAt(terminal, place.response());
    Spellings spellings = new Spellings(board, place.prompt(), place.response().output());
    return place.prompt().isTopLevel()
        ? spellings.asQueries(search.movers().stream().filter(each -> each.arity() > 0).toList())
        : spellings.atRead(expected, place.menu(), place.screen());
  }

  private List<String> pauses(Place place) {
    if (!place.prompt().isTopLevel()) {
      return List.of("", "ok.");
    }
    List<Indicator> turns = search.movers().stream().filter(each -> each.arity() == 0).toList();
    return turns.stream().map(each -> Term.atom(each.name()) + ".").toList();
  }

  /** Returns whether the question asks for a move, if only in a game for two people. */
  boolean learn(Place place, List<MoveSpelling> spellings) {
    MoveLearner learner =
        new MoveLearner(board, prober, terminal, place.response(), place.screen(), program.model());
    Controls controls = learner.learn(spellings, pauses(place));
    if (controls == null && learner.fallsOn != null) {
      search.fallsOn = learner.fallsOn;
      // With gravity, other answers may still lead to the board that was asked for.
      if (!board.gravity()) {
        prober.giveUp();
      }
      return false;
    } else if (controls == null) {
      noteUnlearnt(place, learner);
      noteCrash(place, learner.crashes.certain(place.prompt().readsTerm()));
      if (!prober.longShot && !learner.sawLargerBoard) {
        unlearnt.add(place);
      }
      return false;
    } else if (controls.opponent() != MoveLearner.Opponent.COMPUTER) {
      if (controls.opponent() == MoveLearner.Opponent.PERSON && search.forTwo == null) {
        search.forTwo =
            new Route(
                program,
                board,
                Mark.O,
                start,
                place.menu(),
                0,
                place.prompt(),
                controls.spelling(),
                controls.drawing(),
                0,
                search.guessed);
      }
      search.setbacks.note(
          Kind.FOR_TWO, place.way(start) + " shows no move of its own, like a game for two people");
      return true;
    }
    adopt(place, controls.spelling(), controls.drawing());
    letTheComputerStart(place, controls);
    return true;
  }

  /** Adds the route that plays at this question with these controls. */
  void adopt(Place place, MoveSpelling spelling, BoardReader drawing) {
    Route route = route(place, spelling, drawing);
    if (opensUnseen(place, route)) {
      candidates.add(late(route).withUndrawnOpening(undrawnOpening(place, route)));
      return;
    }
    if (takes(route) || takes(route.with(Mark.O, 0))) {
      return;
    }
    int opening = route.seat() == Mark.O ? undrawnOpening(place, route) : 0;
    if (opening != 0 && place.response().moment().hadLuckSince(Moment.START)) {
      search.setbacks.note(
          Kind.BLOCKED_OPENING, place.way(start) + " opens at random, and does not draw that move");
    } else {
      // Where its very first answer breaks the rules, the proof will show that.
      candidates.add(opening == 0 ? route : route.withUndrawnOpening(opening));
    }
  }

  /** Where the computer's move is a query of its own, a person may ask for that first. */
  private void letTheComputerStart(Place place, MoveLearner.Controls controls) {
    List<String> move = controls.spelling().lines(1);
    if (place.prompt().isTopLevel() && move.size() > 1) {
      List<String> menu = Stream.concat(place.menu().stream(), Stream.of(move.get(1))).toList();
      Response opening = prober.type(terminal, place.response().moment(), move.subList(1, 2));
      if (opening.isWaiting()
          && controls.drawing().boards(opening.output()).stream()
              .anyMatch(drawn -> drawn.program() != 0)) {
        candidates.add(
            new Route(
                program,
                board,
                Mark.X,
                start,
                menu,
                0,
                place.prompt(),
                controls.spelling(),
                controls.drawing(),
                0,
                search.guessed));
      }
    }
  }

  /** The one cell that the program holds, beside its answer, after each first move; else 0. */
  private int undrawnOpening(Place place, Route route) {
    long always = board.all();
    for (int cell = 1; cell <= board.cells(); cell++) {
      Response response =
          prober.type(terminal, place.response().moment(), route.spelling().lines(cell));
      for (DrawnBoard drawn : route.drawing().boards(response.output())) {
        always &= drawn.person() == Cells.bit(cell) ? drawn.program() : always;
      }
    }
    return Long.bitCount(always) == 1 ? Cells.lowest(always) : 0;
  }

  /**
   * Whether the one mark that every first board shows was there before: the game draws late, and
   * the answers let it start.
   */
  private boolean opensUnseen(Place place, Route route) {
    int opening =
        route.seat() == Mark.O && !place.menu().isEmpty() ? undrawnOpening(place, route) : 0;
    for (int cell = 1; opening != 0 && cell <= board.cells(); cell++) {
      String output =
          prober.type(terminal, place.response().moment(), route.spelling().lines(cell)).output();
      for (DrawnBoard drawn : route.drawing().boards(output)) {
        if (Long.bitCount(drawn.program()) > 1 || (drawn.person() & Cells.bit(opening)) != 0) {
          return false;
        }
      }
    }
    return opening != 0;
  }

  private Route late(Route route) {
    return new Route(
        program,
        board,
        route.seat(),
        start,
        route.menu(),
        0,
        route.prompt(),
        route.spelling(),
        route.drawing().late(),
        0,
        route.guessed());
  }

  private void noteCrash(Place place, Crashes.@Nullable Crash crash) {
    if (crash != null && !prober.longShot && !start.byQueries()) {
      boolean offersAChoice =
          new Menu(board, place.prompt(), place.screen(), List.of(), List.of()).words().size() > 1;
      search.noteCrash(start, place.menu(), crash, place.menu().isEmpty() && !offersAChoice);
    }
  }

  private void noteUnlearnt(Place place, MoveLearner learner) {
    MoveFailure failure = learner.mishap == null ? null : learner.mishap.failure();
    if (prober.longShot) {
      return;
    } else if (learner.sawLargerBoard) {
      search.setbacks.note(
          Kind.OTHER_SIZE,
          place.way(start) + " draws a larger board than " + size() + "; try --size");
    } else if (failure != null && !(start.madeUp() && failure.kind().isFault())) {
      search.setbacks.note(
          failure.kind().isFault() ? Kind.ERROR : Kind.BLOCKED_MOVE, place.way(start), failure);
    }
    search.setbacks.note(
        Kind.UNREADABLE,
        "no move that was typed into " + Route.name(start) + " showed on a " + size() + " board");
  }

  /** Another level or seat is usually played in the same way, which one move confirms. */
  boolean fitsKnownControls(Place place) {
    List<Route> tried = new ArrayList<>();
    for (Route known : List.copyOf(candidates.all())) {
      boolean fresh = tried.stream().noneMatch(each -> each.spelling().equals(known.spelling()));
      if (fresh && program.isSameQuestion(known.prompt(), place.prompt())) {
        tried.add(known);
        Route route = like(known, place);
        if (!(known.drawing().isLate() && opensUnseen(place, route)) && takes(route)) {
          return true;
        }
      }
    }
    return false;
  }

  private Route like(Route known, Place place) {
    return route(place, known.spelling(), known.drawing());
  }

  private Route route(Place place, MoveSpelling spelling, BoardReader drawing) {
    Route route =
        new Route(
            program,
            board,
            Mark.O,
            start,
            place.menu(),
            0,
            place.prompt(),
            spelling,
            drawing,
            0,
            search.guessed);
    return route.with(new Referee(route, terminal).seatWith(new ScoutHost(0)), 0);
  }

  /**
   * Adds the route if it answers a first move by the rules, and with it a seat that luck offers.
   */
  private boolean takes(Route route) {
    GameState opened = firstAnswer(route);
    if (opened == null) {
      return false;
    }
    candidates.add(route);
    Referee referee = new Referee(route, terminal);
    boolean tossed = opened.moment().hadLuckSince(Moment.START);
    for (int seed = 1;
        tossed
            && seed < MOST_TOSSES
            && referee.work()
                < (board.gravity() ? INFERENCES_FOR_TOSSES / 25 : INFERENCES_FOR_TOSSES);
        seed++) {
      if (referee.seatWith(new ScoutHost(seed)) != route.seat()) {
        candidates.add(route.with(route.seat().opponent(), seed));
        break;
      }
    }
    return true;
  }

  /** Where the route waits for the first move, if it answers that by the rules. */
  private @Nullable GameState firstAnswer(Route route) {
    Referee referee = new Referee(route, terminal);
    try {
      GameState opened = referee.open(new ScoutHost(0)).after();
      long free = board.rules().moves(opened.board().person(), opened.board().program());
      referee.reply(opened, Cells.lowest(free), new ScoutHost(0));
      String screen = Objects.requireNonNull(referee.thinking()).output();
      return route.drawing().isPartOfLarger(screen, board) ? null : opened;
    } catch (Breach breach) {
      return null;
    }
  }

  private boolean isOwn(Route route) {
    return route.start().equals(start);
  }

  private String size() {
    return board.rows() + "x" + board.cols();
  }
}
