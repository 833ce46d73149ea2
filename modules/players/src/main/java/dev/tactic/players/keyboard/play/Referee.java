package dev.tactic.players.keyboard.play;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.game.Rules;
import dev.tactic.game.Value;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.MoveFailure.Kind;
import dev.tactic.players.keyboard.screen.DrawnBoard;
import dev.tactic.players.keyboard.terminal.Moment;
import dev.tactic.players.keyboard.terminal.Response;
import dev.tactic.players.keyboard.terminal.Terminal;
import dev.tactic.players.keyboard.terminal.Typist;
import dev.tactic.prolog.Host;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Types moves into a game, and holds it to the rules.
 *
 * <p>A proof rests on this: a {@link Ply} is returned only for what {@link #TABLE} accepts. A fault
 * is claimed only for what the game was seen to do; anything else is {@link Kind#UNCLEAR}.
 */
public final class Referee {
  /** Something that can be seen after a typed move, and what follows from it. */
  private record Row(Predicate<Exchange> seen, BiFunction<Referee, Exchange, Ply> follows) {}

  /** The first row that holds decides the turn. */
  private static final List<Row> TABLE =
      List.of(
          new Row(Exchange::crashes, Referee::crashed),
          unclear(Exchange::printsTooMuch, "its game prints too much in one turn to be read"),
          new Row(Exchange::stopsAfterAnswering, Referee::endedEarly),
          new Row(Exchange::isAnswered, Referee::answered),
          unclear(Exchange::followsAToss, "by luck it may have moved first, without drawing that"),
          new Row(Exchange::cameAfterTheEnd, Referee::calledOff),
          new Row(Exchange::leavesADeadGame, Referee::calledOff),
          new Row(turn -> turn.undrawnEnding() != 0, Referee::endedUndrawn),
          new Row(Exchange::showsAnotherBoard, Referee::fouled),
          new Row(Exchange::dropsTheMove, Referee::dropped),
          new Row(Exchange::givesUpADeadGame, Referee::calledOff),
          breach(
              Exchange::skipsItsTurn,
              Kind.NO_MOVE,
              "its game asks for another move without making one"),
          unclear(Exchange::playsOn, "its game draws no board that Tactic can read"),
          unclear(
              Exchange::mayHaveWon,
              "its game ends where it could win, but neither its screen nor its state shows that move"),
          new Row(Exchange::isDead, Referee::calledOff),
          unclear(
              turn -> turn.response.isWaiting(), "its game asks a new question in place of a move"),
          unclear(Exchange::mayHaveEndedInADraw, "its game ends without drawing its last move"),
          new Row(turn -> true, Referee::endedEarly));

  private final Route route;
  private final Board board;
  private final GameScreen screen;
  private @Nullable Response thinking;
  private @Nullable Exchange latest;

  public Referee(Route route, Terminal terminal) {
    this.route = route;
    board = route.board();
    screen = new GameScreen(route, terminal);
  }

  private static Row unclear(Predicate<Exchange> seen, String reason) {
    return breach(seen, Kind.UNCLEAR, reason);
  }

  private static Row breach(Predicate<Exchange> seen, Kind kind, String reason) {
    return new Row(
        seen,
        (referee, turn) -> {
          throw new Breach(kind, reason, turn.response);
        });
  }

  /** The response in which the program chose, or failed to choose, its latest move. */
  public @Nullable Response thinking() {
    return thinking;
  }

  /** The inferences of all that was typed. */
  public long work() {
    return screen.work;
  }

  /**
   * Starts a game and answers its menus. The cell is the program's opening, or 0 if it plays
   * second. Where luck gives it the other seat, the game is that of the route's own luck instead.
   *
   * @throws Breach if it does not come to the first move
   */
  public Ply open(Host host) {
    Response response = throughMenus(host);
    boolean tossed = response.moment().hadLuckSince(Moment.START);
    if (tossed && response.isWaiting() && seatIn(response) != route.seat()) {
      response = throughMenus(Typist.apart(route.seed(), host));
    }
    thinking = screen.longest;
    if (response.failure() != null) {
      throw new Breach(response.failure());
    } else if (!response.isWaiting()) {
      throw new Breach(Kind.NO_MOVE, "its game ends before it asks for a move", response);
    } else if (route.seat() == Mark.O) {
      return new Ply(0, GameState.at(response, DrawnBoard.EMPTY, false));
    } else if (route.undrawnOpening() != 0) {
      // The next board must show it, or the next ply is refused.
      return new Ply(
          route.undrawnOpening(),
          GameState.at(response, DrawnBoard.EMPTY.withProgram(route.undrawnOpening()), false));
    }
    DrawnBoard drawn = screen.lastBoard(response.output(), false);
    if (Long.bitCount(drawn.taken()) > 1 && route.start().byQueries()) {
      throw new Breach(
          Kind.ILLEGAL_MOVE,
          "its game makes " + Long.bitCount(drawn.taken()) + " marks in its first turn",
          response,
          thinking,
          List.of());
    } else if (seatIn(response) != Mark.X) {
      throw new Breach(Kind.UNCLEAR, "its game does not show a first move of its own", response);
    } else if (board.rules().floating(drawn.taken()) != 0) {
      throw new Breach(Kind.UNCLEAR, "its game opens with a mark that does not fall", response);
    }
    return new Ply(
        Cells.lowest(drawn.taken()),
        GameState.at(response, new DrawnBoard(drawn.taken(), 0), drawn.program() == 0));
  }

  /** The seat that the program takes with this luck, by whether it shows a move of its own. */
  public Mark seatWith(Host host) {
    return seatIn(throughMenus(host));
  }

  private Mark seatIn(Response opening) {
    return Long.bitCount(screen.lastBoard(opening.output(), false).taken()) == 1 ? Mark.X : Mark.O;
  }

  public Response throughMenus(Host host) {
    List<String> lines = new ArrayList<>(List.of(""));
    lines.addAll(route.menu());
    return screen.type(Moment.START, lines, Typist.patient(host));
  }

  /**
   * Types a move that does not end the game, and returns the program's answer.
   *
   * @throws Breach if there is no legal one
   */
  public Ply reply(GameState state, int cell, Host host) {
    DrawnBoard asked = state.board().withPerson(cell);
    if (state.calledOff()) {
      return calledOff(state, asked);
    }
    Exchange turn = type(state, cell, host);
    latest = turn;
    thinking = screen.longest;
    Ply ply = judge(turn);
    if (turn.isAnswered()) {
      checkEnding(ply.after(), Typist.apart(route.seed(), host));
    }
    return ply;
  }

  /** Types a move, and judges nothing. */
  public Exchange type(GameState state, int cell, Host host) {
    DrawnBoard asked = state.board().withPerson(cell);
    return new Exchange(
        screen,
        state,
        cell,
        new Typist(
            host,
            Long.MAX_VALUE,
            output -> screen.lastBoard(output, state.swapped()).ends(asked, board.rules())));
  }

  /** What came of the move that {@link #reply} typed last. */
  public @Nullable Exchange latest() {
    return latest;
  }

  private Ply judge(Exchange turn) {
    try {
      return TABLE.stream()
          .filter(row -> row.seen().test(turn))
          .findFirst()
          .orElseThrow()
          .follows()
          .apply(this, turn);
    } catch (Breach breach) {
      // A board that was read from the state may be some other term, so it blames nobody.
      boolean doubtful =
          route.start().undrawn() != null
              && (breach.kind() == Kind.ILLEGAL_MOVE || breach.kind() == Kind.NO_MOVE);
      throw doubtful
          ? new Breach(
              Kind.UNCLEAR,
              "its game draws no board, and by its state it seems that " + breach.reason(),
              turn.response)
          : breach;
    }
  }

  private Ply crashed(Exchange turn) {
    throw new Breach(Objects.requireNonNull(turn.response.failure()));
  }

  private Ply answered(Exchange turn) {
    GameState after = GameState.at(turn.response, turn.shown, turn.swapped);

    if (board.rules().hasLine(turn.shown.program())
        && lineMayDiffer()
        && route.prompt().equals(turn.response.prompt())) {
      throw new Breach(Kind.UNCLEAR, otherLine("longer"), turn.response);
    }
    return new Ply(turn.answer(), turn.callsItOff() ? after.calledOffAt(turn.shown) : after);
  }

  private Ply fouled(Exchange turn) {
    throw new Breach(
        Kind.ILLEGAL_MOVE,
        Foul.describe(board.rules(), turn.asked, turn.cell, turn.shown),
        turn.response,
        thinking,
        List.of());
  }

  private Ply dropped(Exchange turn) {
    throw turn.shown.equals(turn.asked)
        ? new Breach(
            Kind.NO_MOVE,
            "its game finds no answer to cell " + turn.cell + ", and takes that move back",
            turn.response)
        : new Breach(
            Kind.ILLEGAL_MOVE,
            "its game does not take a move to cell " + turn.cell + ", which is free",
            turn.response);
  }

  /** The move was seen in the program's state, or no other was left. */
  private Ply endedUndrawn(Exchange turn) {
    DrawnBoard after = turn.asked.withProgram(turn.undrawnEnding());
    GameState state = GameState.at(turn.response, after, turn.before.swapped());
    return new Ply(
        turn.undrawnEnding(),
        after.ends(turn.asked, board.rules()) ? state : state.calledOffAt(after));
  }

  private Ply calledOff(Exchange turn) {
    return calledOff(turn.before, turn.asked);
  }

  /** The result is certain, so a move that keeps it stands for the program's. */
  private Ply calledOff(GameState state, DrawnBoard asked) {
    Position position = Position.of(board, route.seat(), asked.program(), asked.person());
    int cell =
        position.legalCells().stream()
            .filter(
                move ->
                    screen
                        .solver()
                        .valueWithin(position.play(move), GameScreen.SOLVER_NODES)
                        .equals(Optional.of(Value.LOSS)))
            .findFirst()
            .orElse(Cells.lowest(position.moves()));
    thinking = null;
    latest = null;
    return new Ply(cell, state.calledOffAt(asked.withProgram(cell)));
  }

  private Ply endedEarly(Exchange turn) {
    DrawnBoard last = turn.isAnswered() ? turn.shown : turn.asked;
    if (board.line() > Board.SHORTEST_SIDE && !board.equals(Board.connectFour())) {
      Rules shorter = board.withLine(board.line() - 1).rules();
      if (shorter.hasLine(last.person())
          || shorter.hasLine(last.program())
          || shorter.winningMoves(last.program(), last.person()) != 0) {
        throw new Breach(Kind.UNCLEAR, otherLine("shorter"), turn.response);
      }
    }
    String how = turn.response.failed() ? "its game fails " : "its game ends ";
    String when =
        turn.isAnswered()
            ? "after its move to cell " + turn.answer()
            : "after a move to cell " + turn.cell;
    throw new Breach(Kind.NO_MOVE, how + when + ", though nobody has won", turn.response);
  }

  /** With gravity a line is four, except perhaps on a board that is larger than usual. */
  private boolean lineMayDiffer() {
    boolean isFour =
        board.gravity() && board.line() == 4 && board.cells() <= Board.connectFour().cells();
    return !isFour
        && board.line() < Math.max(board.rows(), board.cols())
        && !route.start().byQueries();
  }

  private String otherLine(String length) {
    return "its game seems to be won by a line "
        + length
        + " than "
        + board.line()
        + "; try --line";
  }

  /** The walk never types a move that ends the game, so that is tried here. */
  private void checkEnding(GameState state, Host apart) {
    DrawnBoard now = state.board();
    if (board.rules().hasLine(now.program()) || state.calledOff()) {
      return;
    }
    long wins = board.rules().winningMoves(now.person(), now.program());
    long draw = board.rules().drawingMove(now.person(), now.program());
    if (wins != 0 && lineMayDiffer()) {
      Exchange won = new Exchange(screen, state, Cells.lowest(wins), Typist.patient(apart));
      if (won.asksForAMove() && won.isAnswered()) {
        throw new Breach(Kind.UNCLEAR, otherLine("longer"), won.response);
      }
    } else if (draw != 0) {
      checkLastCell(
          new Exchange(
              screen,
              state,
              Cells.lowest(draw),
              new Typist(apart, Exchange.INFERENCES_FOR_AN_ENDING, text -> true)));
    }
  }

  private void checkLastCell(Exchange end) {
    MoveFailure failure = end.response.failure();
    String cause = null;
    if (failure != null && failure.kind() == Kind.INTERRUPTED) {
      throw new Breach(failure);
    } else if (end.shown.taken() == board.all() && !end.shown.equals(end.asked)) {
      cause = Foul.describe(board.rules(), end.asked, end.cell, end.shown);
    } else if (end.shown.equals(end.before.board())
        && !end.boards.contains(end.asked)
        && end.asksForAMove()) {
      cause = "its game does not take a move to cell " + end.cell + ", the last free one";
    }
    if (cause != null) {
      throw new Breach(
          Kind.ILLEGAL_MOVE, cause, end.response, null, route.spelling().lines(end.cell));
    }
  }

  /** A move of the program that has been checked. */
  public record Ply(int cell, GameState after) {}
}
