package dev.tactic.players.finding.games;

import dev.tactic.game.Board;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.finding.games.Setbacks.Kind;
import dev.tactic.players.keyboard.play.MoveSpelling;
import dev.tactic.players.keyboard.play.Route;
import dev.tactic.players.keyboard.screen.ScreenText;
import dev.tactic.players.keyboard.terminal.GameProgram;
import dev.tactic.players.keyboard.terminal.Moment;
import dev.tactic.players.keyboard.terminal.Prompt;
import dev.tactic.players.keyboard.terminal.Response;
import dev.tactic.players.keyboard.terminal.StartGoal;
import dev.tactic.players.keyboard.terminal.Terminal;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/**
 * Walks the menus behind one start goal, depth first, and adds a route for each way to a first
 * move. Any answer may set off a minimax, so the order of the tries is what keeps a search cheap.
 */
final class MenuWalk {
  private static final int MOST_QUESTIONS = 8;
  private final GameSearch search;
  private final GameProgram program;
  private final Board board;
  private final Prober prober;
  private final Candidates candidates;
  private final StartGoal start;
  private final Terminal terminal;
  private final RouteLearner routes;

  /** The answers after which the computer played itself. */
  private final List<List<String>> selfPlays = new ArrayList<>();

  MenuWalk(GameSearch search, StartGoal start) {
    this.search = search;
    this.program = search.program;
    this.board = search.board;
    this.prober = search.prober;
    this.candidates = search.candidates;
    this.start = start;
    this.terminal = program.terminal(start);
    this.routes = new RouteLearner(search, start);
  }

  /** Returns whether it came to a game, if only to one for two people. */
  boolean walk() {
    Place first = after(List.of());
    boolean found = isOpen(first, Kind.ERROR) && visit(first);
    routes.addSeatsThatBreakAtOnce();
    return found;
  }

  /** Follows just these answers, and learns only what the adapter leaves open. */
  void follow(GameDescription.Stated stated) {
    Place place = after(stated.menu());
    MoveSpelling spelling = stated.spelling();
    if (!isOpen(place, Kind.ERROR)) {
      return;
    } else if (spelling != null && stated.drawing() != null) {
      routes.adopt(place, spelling, stated.drawing());
    } else {
      routes.learn(place, spelling == null ? routes.spellings(place) : List.of(spelling));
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
    if (!again && routes.fitsKnownControls(place)) {
      return true;
    }
    List<Term> expected = search.expectedAt(terminal, place.response());
    if (place.prompt().isTopLevel()) {
      return routes.learn(place, routes.spellings(place));
    }
    Menu menu = new Menu(board, place.prompt(), place.response().output(), expected, place.menu());
    List<String> words = menu.words();
    boolean wordsFirst = words.size() > 1 && (menu.numbers().isEmpty() || menu.expectsAll(words));
    boolean mayBeMove = !again && !start.byQueries();
    int known = candidates.all().size();
    boolean found = wordsFirst && answerEach(place, menu, words);
    int lines = mayBeMove && !found ? linesOfAMove(place) : 0;
    if (lines > 0) {
      List<MoveSpelling> spellings = new ArrayList<>(routes.spellings(place));
      spellings.sort(Comparator.comparing(spelling -> spelling.lines(1).size() != lines));
      if (routes.learn(place, spellings)) {
        return true;
      }
    }
    // What a read for many questions expects is mostly meant for the others.
    boolean shared = program.model().isSharedRead(place.prompt().location());
    found =
        found
            || answerEach(place, menu, menu.numbers())
            || (words.size() > 1 && answerEach(place, menu, words))
            || (!shared && answerEach(place, menu, menu.unlisted()))
            || answerEach(place, menu, words)
            || answerFreely(place, menu)
            || (shared && answerEach(place, menu, menu.unlisted()));
    if (found && mayBeMove && lines == 0) {
      routes.dropIfMovesWereTakenForAnswers(place, known);
    }
    return found || (mayBeMove && lines == 0 && routes.learn(place, routes.spellings(place)));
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
      List<Term> expected = search.expectedAt(terminal, one);
      if (new Menu(board, next, one.output(), expected, List.of()).words().size() > 1) {
        return 0;
      }
      at = one;
    }
    return 0;
  }

  private boolean answerEach(Place place, Menu menu, List<String> lines) {
    if (lines.size() == 2) {
      search.deadEnds.noteChoiceOfTwo(start, place);
    }
    boolean found = false;
    for (String line : lines) {

      Kind ifItCrashes =
          !menu.expectsAll(List.of(line))
              ? Kind.BAD_GUESS
              : lines.size() == 2 ? Kind.BROKEN_OPTION : Kind.ERROR;
      found |=
          line.equals(lines.get(lines.size() - 1))
              ? answer(place, line, ifItCrashes)
              : prober.withHalfTheLines(() -> answer(place, line, ifItCrashes));
    }
    return found;
  }

  private boolean answerFreely(Place place, Menu menu) {
    int known = candidates.all().size();
    search.askedForTwoSizes |= menu.mayWantASecondSize();
    for (String line : board.gravity() && needsNoSize(place) ? menu.shallow() : menu.free()) {
      if (answer(place, line, Kind.BAD_GUESS)) {
        if (!line.isEmpty()
            && Character.isDigit(line.charAt(0))
            && !prober.longShot
            && !board.gravity()
            && !menu.expectsAll(List.of(line))) {
          tryAsDepth(place, line, menu.deepest(), known);
        }
        return true;
      }
    }
    return false;
  }

  /** Whether a game has been reached with no answer for the board's rows. */
  private boolean needsNoSize(Place place) {
    String rows = place.prompt().line("" + board.rows());
    return (search.forTwo != null && !search.forTwo.menu().contains(rows))
        || candidates.all().stream().anyMatch(route -> !route.menu().contains(rows));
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
    if (prober.isSpent() || place.menu().size() == MOST_QUESTIONS || leadsOnlyToSelfPlay(place)) {
      return false;
    }
    Place next = next(place, line);
    if (prober.playsItself.test(next.response().output())) {
      selfPlays.add(next.menu());
    }
    Response response = next.response();
    if (!isOpen(next, ifItCrashes)) {
      if (response.failed() || response.failure() != null) {
        search.deadEnds.note(start, next);
      }
      return false;
    }
    // A main menu may come back once, after a setting.
    boolean firstReturn = next.asked().stream().distinct().count() == next.asked().size();
    if (asksAgain(place, next) || (!firstReturn && next.asked().contains(next.prompt()))) {
      return false;
    }
    boolean found = visit(next);
    if (!found) {
      search.deadEnds.note(start, next);
    }
    return found;
  }

  /**
   * One read may ask about each player in turn, in words that differ only in a mark or a number.
   */
  private boolean asksAgain(Place place, Place next) {
    return program.isSameQuestion(place.prompt(), next.prompt())
        && (!program.model().isSharedRead(place.prompt().location())
            || place.question().equals(next.question()));
  }

  /**
   * Whether the answers so far have twice had the computer play itself, and have led to no game.
   * Each pair of levels would cost as much again.
   */
  private boolean leadsOnlyToSelfPlay(Place place) {
    Predicate<List<String>> behind = menu -> Collections.indexOfSubList(menu, place.menu()) == 0;
    return !place.menu().isEmpty()
        && selfPlays.stream().filter(behind).count() > 1
        && candidates.all().stream().map(Route::menu).noneMatch(behind);
  }

  private Place next(Place place, String line) {
    Response response = prober.type(terminal, place.response().moment(), List.of(line));
    String screen = place.screen() + "\n" + response.output();
    return new Place(
        response, screen, plus(place.menu(), line), plus(place.asked(), place.prompt()));
  }

  /** Whether the program waits here. If not, that is noted. */
  private boolean isOpen(Place place, Kind ifItCrashes) {
    MoveFailure failure = place.response().failure();
    search.sawAQuestion |= place.response().isWaiting() && !start.byQueries();
    if (Crashes.callsTheUnknown(failure, program.model())
        && !prober.longShot
        && !start.byQueries()) {
      search.noteCrash(
          start,
          place.menu(),
          new Crashes.Crash(Objects.requireNonNull(failure), List.of()),
          false);
    }
    if (start.madeUp()
        && place.menu().isEmpty()
        && !place.response().isWaiting()
        && !Prober.isBlocked(place.response())) {
      search.setbacks.noteNoArguments(start);
      return false;
    }
    if (failure != null && !prober.longShot) {
      Kind kind = failure.kind().isLimit() ? Kind.BLOCKED_OPENING : ifItCrashes;
      if (kind == Kind.BAD_GUESS) {
        search.setbacks.note(kind, "no answer was found to a question of " + Route.name(start));
      } else {
        search.setbacks.note(kind, place.way(start), failure);
      }
    } else if (place.response().failed() && ifItCrashes == Kind.BROKEN_OPTION) {
      search.setbacks.note(ifItCrashes, place.way(start) + ": the game fails before any move");
    } else if (!place.response().isWaiting() && place.menu().isEmpty()) {
      String how = place.response().failed() ? " fails" : " ends";
      search.setbacks.note(
          Kind.NO_QUESTION, place.way(start) + how + " before it asks for anything");
    }
    return place.response().isWaiting();
  }

  private static <T> List<T> plus(List<T> list, T item) {
    List<T> longer = new ArrayList<>(list);
    longer.add(item);
    return Collections.unmodifiableList(longer);
  }
}
