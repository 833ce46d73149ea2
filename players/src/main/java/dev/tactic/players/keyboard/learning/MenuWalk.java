package dev.tactic.players.keyboard.learning;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Mark;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.SeededHost;
import dev.tactic.players.keyboard.learning.MoveLearner.Controls;
import dev.tactic.players.keyboard.learning.Setbacks.Kind;
import dev.tactic.players.keyboard.play.Breach;
import dev.tactic.players.keyboard.play.GameState;
import dev.tactic.players.keyboard.play.MoveSpelling;
import dev.tactic.players.keyboard.play.Ply;
import dev.tactic.players.keyboard.play.Referee;
import dev.tactic.players.keyboard.play.Route;
import dev.tactic.players.keyboard.screen.BoardDrawing;
import dev.tactic.players.keyboard.screen.ScreenText;
import dev.tactic.players.keyboard.terminal.GameProgram;
import dev.tactic.players.keyboard.terminal.Moment;
import dev.tactic.players.keyboard.terminal.Prompt;
import dev.tactic.players.keyboard.terminal.Response;
import dev.tactic.players.keyboard.terminal.StartGoal;
import dev.tactic.players.keyboard.terminal.Terminal;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Walks the menus behind one start goal, depth first, and adds a route for each way to a first
 * move. Any answer may set off a minimax, so the order of the tries is what keeps a search cheap.
 */
final class MenuWalk {
  private static final int MOST_QUESTIONS = 8;
  private static final int MOST_TOSSES = 48;
  private static final long INFERENCES_FOR_TOSSES = 50_000_000;

  /**
   * A question, and the way to it.
   *
   * @param screen all the output so far
   * @param asked the questions before it
   */
  private record Place(Response response, String screen, List<String> menu, List<Prompt> asked) {
    Prompt prompt() {
      return Objects.requireNonNull(response.prompt());
    }
  }

  private final GameSearch search;
  private final GameProgram program;
  private final Board board;
  private final Prober prober;
  private final Candidates candidates;
  private final StartGoal start;
  private final Terminal terminal;
  private final List<Place> unlearnt = new ArrayList<>();

  MenuWalk(GameSearch search, StartGoal start) {
    this.search = search;
    this.program = search.program;
    this.board = search.board;
    this.prober = search.prober;
    this.candidates = search.candidates;
    this.start = start;
    this.terminal = program.terminal(start);
  }

  /** Returns whether it came to a game, if only to one for two people. */
  boolean walk() {
    Place first = after(List.of());
    boolean found = isOpen(first, Kind.ERROR) && visit(first);
    unlearnt.forEach(this::addIfOnlyWayToItsSeat);
    return found;
  }

  /**
   * A seat that is offered, but breaks before anything can be learnt there, must still be judged.
   */
  private void addIfOnlyWayToItsSeat(Place place) {
    for (Route known : List.copyOf(candidates.all())) {
      if (isOwn(known) && known.prompt().equals(place.prompt())) {
        Route route = like(known, place);
        if (candidates.all().stream().noneMatch(other -> other.seat() == route.seat())) {
          candidates.add(route);
        }
      }
    }
  }

  /** Follows just these answers, and tries just this spelling if there is one. */
  void follow(List<String> menu, @Nullable MoveSpelling spelling) {
    Place place = after(menu);
    if (isOpen(place, Kind.ERROR)) {
      learn(place, spelling == null ? spellings(place, expected(place)) : List.of(spelling));
    }
  }

  private Place after(List<String> menu) {
    List<String> lines = new ArrayList<>(List.of(""));
    lines.addAll(menu);
    Response response = prober.type(terminal, Moment.START, lines);
    return new Place(response, response.output(), menu, List.of());
  }

  private boolean visit(Place place) {
    boolean again = place.asked().contains(place.prompt());
    if (!again && fitsKnownControls(place)) {
      return true;
    }
    List<Term> expected = expected(place);
    if (place.prompt().isTopLevel()) {
      return learn(place, spellings(place, expected));
    }
    Menu menu = new Menu(board, place.prompt(), place.response().output(), expected, place.menu());
    List<String> words = menu.words();
    boolean wordsFirst = words.size() > 1 && (menu.numbers().isEmpty() || menu.expectsAll(words));
    boolean mayBeMove = !again && !start.byQueries();
    int known = candidates.all().size();
    boolean found = wordsFirst && answerEach(place, menu, words);
    int lines = mayBeMove && !found ? linesOfAMove(place) : 0;
    if (lines > 0) {
      List<MoveSpelling> spellings = new ArrayList<>(spellings(place, expected));
      spellings.sort(Comparator.comparing(spelling -> spelling.lines(1).size() != lines));
      if (learn(place, spellings)) {
        return true;
      }
    }
    // What a read for many questions expects is mostly meant for the others.
    boolean shared = program.isSharedRead(place.prompt().location());
    found =
        found
            || answerEach(place, menu, menu.numbers())
            || (words.size() > 1 && answerEach(place, menu, words))
            || (!shared && answerEach(place, menu, menu.unlisted()))
            || answerEach(place, menu, words)
            || answerFreely(place, menu)
            || (shared && answerEach(place, menu, menu.unlisted()));
    if (found && mayBeMove && lines == 0) {
      dropIfMovesWereTakenForAnswers(place, known);
    }
    return found || (mayBeMove && lines == 0 && learn(place, spellings(place, expected)));
  }

  /**
   * A game that lets a bad move cost the turn seems to offer a way for the program to start. So if
   * this question turns out to take a move, the routes behind it give way to its own.
   */
  private void dropIfMovesWereTakenForAnswers(Place place, int known) {
    List<Route> behind = List.copyOf(candidates.all().subList(known, candidates.all().size()));
    if (!behind.isEmpty() && takes(like(behind.get(0), place))) {
      candidates.all().removeAll(behind);
    }
  }

  /**
   * In how many lines the question takes a move, if it seems to; else 0. Such a question comes up
   * again, or two answers bring up screens of one shape with something moved.
   */
  private int linesOfAMove(Place place) {
    Response at = place.response();
    for (int lines = 1; lines <= 2; lines++) {
      Prompt prompt = Objects.requireNonNull(at.prompt());
      Response one = prober.type(terminal, at.moment(), List.of(prompt.line("1")));
      Prompt next = one.prompt();
      if (next == null || next.equals(place.prompt())) {
        return next == null ? 0 : lines;
      } else if (ScreenText.lines(one.output()).size() >= board.rows()) {
        Response two = prober.type(terminal, at.moment(), List.of(prompt.line("2")));
        if (next.equals(two.prompt()) && ScreenText.areVariants(one.output(), two.output())) {
          return lines;
        }
      }
      List<Term> expected = ExpectedTerms.ofRead(program, next.location());
      if (new Menu(board, next, one.output(), expected, List.of()).words().size() > 1) {
        return 0;
      }
      at = one;
    }
    return 0;
  }

  private boolean answerEach(Place place, Menu menu, List<String> lines) {
    boolean found = false;
    for (String line : lines) {
      if (candidates.isSettled(this::isOwn)) {
        return true;
      }
      Kind ifItCrashes =
          !menu.expectsAll(List.of(line))
              ? Kind.BAD_GUESS
              : lines.size() == 2 ? Kind.BROKEN_OPTION : Kind.ERROR;
      found |= answer(place, line, ifItCrashes);
    }
    return found;
  }

  private boolean answerFreely(Place place, Menu menu) {
    int known = candidates.all().size();
    for (String line : menu.free()) {
      if (answer(place, line, Kind.BAD_GUESS)) {
        if (!line.isEmpty() && Character.isDigit(line.charAt(0)) && !prober.longShot) {
          tryAsDepth(place, line, menu.deepest(), known);
        }
        return true;
      }
    }
    return false;
  }

  /**
   * A number that was taken for the board's size may have been a depth, and a greater one better.
   */
  private void tryAsDepth(Place place, String size, String deepest, int known) {
    List<Route> shallow = List.copyOf(candidates.all().subList(known, candidates.all().size()));
    if (shallow.stream().noneMatch(candidates::isBeaten)) {
      return;
    }
    prober.longShot = true;
    int lines = ScreenText.lines(next(place, size).response().output()).size();
    if (ScreenText.lines(next(place, deepest).response().output()).size() <= lines) {
      answer(place, deepest, Kind.BAD_GUESS);
    }
    prober.longShot = false;
    candidates
        .all()
        .subList(known + shallow.size(), candidates.all().size())
        .removeIf(deep -> !candidates.isBetter(deep, shallow));
  }

  private boolean answer(Place place, String line, Kind ifItCrashes) {
    if (prober.isSpent() || place.menu().size() == MOST_QUESTIONS) {
      return false;
    }
    Place next = next(place, line);
    if (!isOpen(next, ifItCrashes) || isAskedAgain(place.prompt(), next.prompt())) {
      return false;
    }
    // A main menu may come back once, after a setting.
    boolean firstReturn = next.asked().stream().distinct().count() == next.asked().size();
    return (firstReturn || !next.asked().contains(next.prompt())) && visit(next);
  }

  private Place next(Place place, String line) {
    Response response = prober.type(terminal, place.response().moment(), List.of(line));
    String screen = place.screen() + "\n" + response.output();
    return new Place(
        response, screen, plus(place.menu(), line), plus(place.asked(), place.prompt()));
  }

  /** Whether the answer was refused. A read that serves one question may word it otherwise then. */
  private boolean isAskedAgain(Prompt before, Prompt after) {
    return before.equals(after)
        || (Objects.equals(before.location(), after.location())
            && !program.isSharedRead(after.location()));
  }

  /** Whether the program waits here. If not, that is noted. */
  private boolean isOpen(Place place, Kind ifItCrashes) {
    MoveFailure failure = place.response().failure();
    if (failure != null && !prober.longShot) {
      Kind kind = failure.kind().isFault() ? ifItCrashes : Kind.BLOCKED_OPENING;
      search.setbacks.note(kind, way(place), failure);
    } else if (!place.response().isWaiting() && place.menu().isEmpty()) {
      String how = place.response().failed() ? " fails" : " ends";
      search.setbacks.note(Kind.NO_QUESTION, way(place) + how + " before it asks for anything");
    }
    return place.response().isWaiting();
  }

  private List<Term> expected(Place place) {
    return ExpectedTerms.ofRead(program, place.prompt().location());
  }

  private List<MoveSpelling> spellings(Place place, List<Term> expected) {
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

  private boolean learn(Place place, List<MoveSpelling> spellings) {
    MoveLearner learner =
        new MoveLearner(board, prober, terminal, place.response(), place.screen());
    Controls controls = learner.learn(spellings, pauses(place));
    if (controls == null) {
      noteUnlearnt(place, learner);
      if (!prober.longShot && !learner.sawLargerBoard) {
        unlearnt.add(place);
      }
      return false;
    } else if (controls.forTwo()) {
      search.setbacks.note(
          Kind.FOR_TWO, way(place) + " shows no move of its own, like a game for two people");
      return true;
    }
    Route route = route(place, controls.spelling(), controls.drawing());
    if (!takes(route) && !takes(route.with(Mark.O, 0))) {
      // Its very first answer breaks the rules, which the proof will show.
      candidates.add(route);
    }
    return true;
  }

  private void noteUnlearnt(Place place, MoveLearner learner) {
    MoveFailure failure = learner.mishap == null ? null : learner.mishap.failure();
    if (prober.longShot) {
      return;
    } else if (learner.sawLargerBoard) {
      search.setbacks.note(
          Kind.OTHER_SIZE, way(place) + " draws a larger board than " + size() + "; try --size");
    } else if (failure != null) {
      search.setbacks.note(
          failure.kind().isFault() ? Kind.ERROR : Kind.BLOCKED_MOVE, way(place), failure);
    }
    search.setbacks.note(
        Kind.UNREADABLE,
        "no move that was typed into `" + start.goal() + "` showed on a " + size() + " board");
  }

  /** Another level or seat is usually played in the same way, which one move confirms. */
  private boolean fitsKnownControls(Place place) {
    List<Route> tried = new ArrayList<>();
    for (Route known : List.copyOf(candidates.all())) {
      boolean fresh = tried.stream().noneMatch(each -> each.spelling().equals(known.spelling()));
      if (fresh && isAskedAgain(known.prompt(), place.prompt())) {
        tried.add(known);
        Route route = like(known, place);
        boolean tossed = place.response().moment().hadLuckSince(Moment.START);
        if ((!tossed && candidates.isSettled(route.seat(), this::isOwn)) || takes(route)) {
          return true;
        }
      }
    }
    return false;
  }

  private Route like(Route known, Place place) {
    return route(place, known.spelling(), known.drawing());
  }

  private Route route(Place place, MoveSpelling spelling, BoardDrawing drawing) {
    Route route =
        new Route(board, Mark.O, start, place.menu(), 0, place.prompt(), spelling, drawing);
    return route.with(new Referee(route, terminal).seatWith(new SeededHost(0)), 0);
  }

  /**
   * Adds the route if it answers a first move by the rules, and with it a seat that luck offers.
   */
  private boolean takes(Route route) {
    Referee referee = new Referee(route, terminal);
    GameState opened;
    try {
      opened = referee.open(new SeededHost(0)).after();
      long free = board.all() & ~opened.board().taken();
      Ply ply = referee.reply(opened, Cells.lowest(free), new SeededHost(0));
      Response seen = Objects.requireNonNull(ply.thinking());
      if (route.drawing().isPartOfLarger(seen.output(), board.cols())) {
        return false;
      }
    } catch (Breach breach) {
      return false;
    }
    candidates.add(route);
    boolean tossed = opened.moment().hadLuckSince(Moment.START);
    for (int seed = 1;
        tossed && seed < MOST_TOSSES && referee.work() < INFERENCES_FOR_TOSSES;
        seed++) {
      if (referee.seatWith(new SeededHost(seed)) != route.seat()) {
        candidates.add(route.with(route.seat().opponent(), seed));
        break;
      }
    }
    return true;
  }

  private boolean isOwn(Route route) {
    return route.start().equals(start);
  }

  private String size() {
    return board.rows() + "x" + board.cols();
  }

  private String way(Place place) {
    return Route.describe(start, place.menu());
  }

  private static <T> List<T> plus(List<T> list, T item) {
    List<T> longer = new ArrayList<>(list);
    longer.add(item);
    return Collections.unmodifiableList(longer);
  }
}
