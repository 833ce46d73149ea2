package dev.tactic.players.conduct;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Dice;
import dev.tactic.game.Line;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.game.Solver;
import dev.tactic.game.Steering;
import dev.tactic.game.Value;
import dev.tactic.game.text.Numbers;
import dev.tactic.players.Conduct;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.keyboard.play.Breach;
import dev.tactic.players.keyboard.play.Exchange;
import dev.tactic.players.keyboard.play.GameScreen;
import dev.tactic.players.keyboard.play.GameState;
import dev.tactic.players.keyboard.play.Referee;
import dev.tactic.players.keyboard.play.Route;
import dev.tactic.players.keyboard.screen.DrawnBoard;
import dev.tactic.players.keyboard.terminal.Response;
import dev.tactic.players.keyboard.terminal.ScoutHost;
import dev.tactic.players.keyboard.terminal.Terminal;
import dev.tactic.players.seats.Entry;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Limits;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Plays a program's own game to its ends, within a counted budget, and reports what it does wrong
 * there.
 */
public final class ConductSurvey {
  /**
   * A point that some other game against the computer has come to.
   *
   * @param cells the moves up to there
   * @param ending the move with which the person then ends the game, or 0
   */
  public record Visit(List<Integer> cells, GameState state, int ending) {}

  /** Enough for every position on 3x3. */
  private static final int MOST_TURNS = 6_000;

  private static final int MOST_TURNS_AGAINST_THE_COMPUTER = 600;
  private static final long MOST_INFERENCES = Limits.DEFAULT.inferences();
  private static final int MOST_LINES_TO_LOSE_BY = 8;

  /** With gravity, games for two people are played at random, until each aim is reached. */
  private static final int MOST_RANDOM_GAMES = 200;

  private static final int FEWEST_RANDOM_GAMES = 20;

  /** After so many positions that are past its budget, the solver is asked no more. */
  private static final int MOST_UNSOLVED = 3;

  private final Route route;
  private final Board board;
  private final Host host;
  private final EndJudge judge;
  private final Dice dice = new Dice(0);
  private final Map<Conduct.Kind, Conduct.Fault> faults;
  private final Set<DrawnBoard> seen = new HashSet<>();
  private final List<Steering.Aim> unreached;

  private int unsolved;

  /** The first game with a mark of each side, where bad moves are tried. */
  private @Nullable GameSoFar early;

  /** With gravity, the shortest game with a full column, which is the other bad move. */
  private @Nullable GameSoFar filled;

  private ConductSurvey(
      Route route, Map<Conduct.Kind, Conduct.Fault> faults, BooleanSupplier cancelled) {
    this.route = route;
    this.faults = faults;
    board = route.board();
    host = new ScoutHost(route.seed(), cancelled);
    judge = new EndJudge(host);
    unreached = board.gravity() ? Steering.aims(board, Mark.X) : new ArrayList<>();
  }

  /**
   * The conduct of some games against the computer, and of a game for two people.
   *
   * @param steered for a route with too many games to play, those that stand for all
   */
  public static Conduct of(
      List<Route> routes,
      Map<Entry, List<Visit>> steered,
      @Nullable Route forTwo,
      BooleanSupplier cancelled) {
    Map<Conduct.Kind, Conduct.Fault> faults = new EnumMap<>(Conduct.Kind.class);
    Map<Value, String> endings = new LinkedHashMap<>();
    // A game with one query a move has no loop to judge.
    for (Route route : routes.stream().filter(each -> !each.start().byQueries()).toList()) {
      ConductSurvey survey = new ConductSurvey(route, faults, cancelled);
      survey.againstTheComputer(steered.get(route));
      survey
          .finish(
              Map.of(
                  Value.WIN, "when it wins", Value.DRAW, "at a draw", Value.LOSS, "when it loses"))
          .forEach(endings::putIfAbsent);
    }
    if (forTwo != null && !forTwo.start().byQueries()) {
      ConductSurvey survey = new ConductSurvey(forTwo, faults, cancelled);
      GameSoFar start = survey.begin(forTwo.program().terminal(forTwo.start()));
      Solver solver = new Solver(forTwo.board());
      int games = 0;
      do {
        survey.betweenPeople(start, solver);
        games++;
      } while (forTwo.board().gravity()
          && games < (survey.unreached.isEmpty() ? FEWEST_RANDOM_GAMES : MOST_RANDOM_GAMES));
      Map<Value, String> words =
          survey.finish(
              Map.of(
                  Value.WIN,
                  "when the first player wins",
                  Value.DRAW,
                  "at a draw",
                  Value.LOSS,
                  "when the second player wins"));
      endings.putAll(routes.isEmpty() ? words : Map.of());
    }
    return new Conduct(List.copyOf(faults.values()), endings);
  }

  private Map<Value, String> finish(Map<Value, String> names) {
    Stream.of(early, filled)
        .filter(Objects::nonNull)
        .forEach(game -> note(BadMoves.at(game, judge, MOST_INFERENCES, host)));
    note(judge.sameEnding(names));
    return judge.words();
  }

  /** Keeps the shortest way to each kind of fault. */
  private void note(Conduct.@Nullable Fault fault) {
    if (fault != null) {
      faults.merge(
          fault.kind(),
          fault,
          (known, other) -> other.game().size() < known.game().size() ? other : known);
    }
  }

  private GameSoFar begin(Terminal terminal) {
    Referee referee = new Referee(route, terminal);
    return new GameSoFar(
        route,
        new GameScreen(route, terminal),
        referee.throughMenus(host),
        DrawnBoard.EMPTY,
        route.menu(),
        List.of(),
        false);
  }

  private GameSoFar opened(Terminal terminal, GameState state) {
    Response response =
        new Response(
            state.moment(), state.output(), state.prompt(), null, false, null, 0, List.of());
    return new GameSoFar(
        route,
        new GameScreen(route, terminal),
        response,
        state.board(),
        route.menu(),
        Cells.list(state.board().taken()),
        state.swapped());
  }

  private void goesOn(GameSoFar game) {
    judge.seeTurn(game);
    early = early == null && game.cells().size() >= 2 ? game : early;
    if (game.legalCells().size() < board.cols()
        && board.gravity()
        && (filled == null || game.cells().size() < filled.cells().size())) {
      filled = game;
    }
  }

  private void againstTheComputer(@Nullable List<Visit> visits) {
    Terminal terminal = route.program().terminal(route.start());
    Referee referee = new Referee(route, terminal);
    try {
      GameState state = referee.open(host).after();
      if (visits != null) {
        goesOn(opened(terminal, state));
        follow(visits, new GameScreen(route, terminal));
        return;
      }
      explore(referee, state, opened(terminal, state));
      if (!judge.words().containsKey(Value.LOSS)
          && !faults.containsKey(Conduct.Kind.ENDS_IN_ERROR)) {
        loseOnPurpose(terminal);
      }
    } catch (MoveFailure unplayable) {
      // The seat's verdict says why.
    }
  }

  private void explore(Referee referee, GameState state, GameSoFar game) {
    goesOn(game);
    for (int cell : game.legalCells()) {
      DrawnBoard asked = game.board().withPerson(cell);
      if (seen.size() >= MOST_TURNS_AGAINST_THE_COMPUTER
          || referee.work() > 2 * MOST_INFERENCES
          || host.interrupted()
          || !seen.add(asked)) {
        continue;
      } else if (board.rules().isOver(asked.person(), asked.program())) {
        note(endedByThePerson(game, cell));
        continue;
      }
      try {
        GameState next = referee.reply(state, cell, host).after();
        Exchange turn = referee.latest();
        if (turn != null && !next.calledOff()) {
          GameSoFar after = game.after(cell, turn.response, next.board(), next.swapped());
          if (board.rules().isOver(next.board().program(), next.board().person())) {
            note(endedByTheComputer(after));
          } else {
            explore(referee, next, after);
          }
        }
      } catch (Breach breach) {
        // A fault in a turn belongs to the seat's verdict.
      }
    }
  }

  /**
   * Judges the ends of games that were played already. All turns are seen first, to know what an
   * ordinary one is like.
   */
  private void follow(List<Visit> visits, GameScreen screen) {
    List<Supplier<Conduct.@Nullable Fault>> ends = new ArrayList<>();
    for (Visit visit : visits) {
      GameState state = visit.state();
      Response response = state.response();
      if (response != null) {
        GameSoFar game =
            new GameSoFar(
                route,
                screen,
                response,
                state.board(),
                route.typed(visit.cells(), null),
                visit.cells(),
                state.swapped());
        if (visit.ending() != 0) {
          ends.add(() -> endedByThePerson(game, visit.ending()));
        } else if (board.rules().isOver(state.board().program(), state.board().person())) {
          ends.add(() -> endedByTheComputer(game));
        } else {
          goesOn(game);
        }
      }
    }
    ends.forEach(end -> note(host.interrupted() ? null : end.get()));
  }

  private Conduct.@Nullable Fault endedByTheComputer(GameSoFar game) {
    return judge.judge(
        game, board.rules().hasLine(game.board().program()) ? Value.WIN : Value.DRAW);
  }

  private Conduct.@Nullable Fault endedByThePerson(GameSoFar game, int cell) {
    DrawnBoard asked = game.board().withPerson(cell);
    GameSoFar over =
        game.after(
            cell,
            game.type(route.spelling().lines(cell), judge.patience, host),
            asked,
            game.swapped());
    return judge.judge(over, board.rules().hasLine(asked.person()) ? Value.LOSS : Value.DRAW);
  }

  /**
   * A sound program never shows its ending for a loss, so Tactic stands in for its chooser and lets
   * each line be made. A program that cannot lose need not test for a loss at all, so a fault
   * counts only if the game notices some other line, or is an error at the loss itself.
   */
  private void loseOnPurpose(Terminal terminal) {
    judge.lossWasStaged = true;
    List<Conduct.Fault> found = new ArrayList<>();
    for (Line line :
        board.lines().subList(0, Math.min(board.lines().size(), MOST_LINES_TO_LOSE_BY))) {
      WeakChooser chooser = new WeakChooser(route.witness(host), board, line);
      Terminal weakened = terminal.with(chooser);
      Referee referee = new Referee(route, weakened);
      GameState state = referee.open(host).after();
      GameSoFar game = opened(weakened, state);
      for (int cell : line.cells()) {
        if ((game.board().program() & line.mask()) != 0) {
          break;
        }
        chooser.expect(game.board().withPerson(cell));
        if (board.rules().hasLine(game.board().withPerson(cell).person())) {
          Conduct.Fault fault = endedByThePerson(game, cell);
          if (fault != null && (fault.kind() == Conduct.Kind.PLAYS_ON || !chooser.wasAsked())) {
            found.add(fault);
          }
          break;
        }
        state = referee.reply(state, cell, host).after();
        Exchange turn = referee.latest();
        if (turn == null || state.calledOff() || board.rules().hasLine(state.board().program())) {
          break;
        }
        game = game.after(cell, turn.response, state.board(), state.swapped());
      }
    }
    for (Conduct.Fault fault : found) {
      if (fault.kind() == Conduct.Kind.ENDS_IN_ERROR || judge.words().containsKey(Value.LOSS)) {
        String message =
            fault.message()
                + " Its own moves never let that happen, so Tactic made them: the game was "
                + Numbers.listed(fault.game(), "and")
                + ".";
        faults.putIfAbsent(
            fault.kind(),
            new Conduct.Fault(
                fault.kind(),
                message,
                fault.start(),
                fault.typed(),
                fault.game(),
                fault.source(),
                null));
      }
    }
  }

  /** The first player's marks are the person's, and the second player's the program's. */
  private void betweenPeople(GameSoFar game, Solver solver) {
    goesOn(game);
    for (int cell : board.gravity() ? endingsAndOneMore(game) : game.legalCells()) {
      DrawnBoard asked =
          game.cells().size() % 2 == 0
              ? game.board().withPerson(cell)
              : game.board().withProgram(cell);
      if (seen.size() >= MOST_TURNS
          || host.interrupted()
          || (!seen.add(asked) && !board.gravity())) {
        continue;
      }
      Response response = game.type(route.spelling().lines(cell), EndJudge.INFERENCES, host);
      GameSoFar after = game.after(cell, response, asked, false);
      Position position = new Position(board, asked.person(), asked.program());
      MoveFailure failure = response.failure();
      if (position.isOver()) {
        note(
            judge.judge(
                after,
                position
                    .winner()
                    .map(mark -> mark == Mark.X ? Value.WIN : Value.LOSS)
                    .orElse(Value.DRAW)));
      } else if (after.boards(response).contains(asked)
          && (judge.asksForAMove(response) || (response.isWaiting() && takesAMove(after)))) {
        betweenPeople(after, solver);
      } else if ((failure == null || failure.kind().isFault())
          && !judge.asksForAMove(response)
          && isOpen(position, solver)) {
        String how =
            failure != null
                ? "ends in an error (" + failure.reason() + ")"
                : response.failed() ? "fails" : "stops";
        note(
            after.fault(
                Conduct.Kind.ENDS_EARLY,
                "The game " + how + " at " + position + ", though nobody has won.",
                List.of(),
                failure != null ? failure.location() : response.location()));
      }
    }
  }

  /** The moves that win, and a random one of the others. */
  private List<Integer> endingsAndOneMore(GameSoFar game) {
    Position position = new Position(board, game.board().person(), game.board().program());
    long wins = position.winningMoves(position.toMove());
    for (int cell : Cells.list(wins)) {
      List<Line> lines =
          position.threats(position.toMove()).stream()
              .filter(line -> line.cells().contains(cell))
              .toList();
      // A game that overlooks one of two lines still ends.
      unreached.removeIf(
          aim ->
              lines.size() == 1
                  && aim.side() == position.toMove()
                  && aim.lines().containsAll(lines));
    }
    long others = position.moves() & ~wins;
    return Cells.list(others == 0 ? wins : wins | Cells.bit(dice.pick(Cells.list(others))));
  }

  private boolean takesAMove(GameSoFar game) {
    Response next =
        game.type(route.spelling().lines(game.legalCells().get(0)), EndJudge.INFERENCES, host);
    return game.legalCells().size() == 1
        || game.boards(next).stream()
            .anyMatch(drawn -> drawn.includes(game.board()) && !drawn.equals(game.board()));
  }

  /** A game may stop once nobody can win, or the side that has just moved cannot be stopped. */
  private boolean isOpen(Position position, Solver solver) {
    return !board.rules().isDead(position.mine(), position.theirs())
        && position.legalCells().size() > 1
        && !mayBeLost(position, solver);
  }

  private boolean mayBeLost(Position position, Solver solver) {
    if (unsolved == MOST_UNSOLVED) {
      return true;
    }
    Optional<Value> value = solver.valueWithin(position, EndJudge.INFERENCES);
    unsolved += value.isEmpty() ? 1 : 0;
    return value.orElse(Value.LOSS) == Value.LOSS;
  }
}
