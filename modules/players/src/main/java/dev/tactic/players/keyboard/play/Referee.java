package dev.tactic.players.keyboard.play;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Mark;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.MoveFailure.Kind;
import dev.tactic.players.keyboard.screen.DrawnBoard;
import dev.tactic.players.keyboard.terminal.Moment;
import dev.tactic.players.keyboard.terminal.Prompt;
import dev.tactic.players.keyboard.terminal.Response;
import dev.tactic.players.keyboard.terminal.Terminal;
import dev.tactic.players.keyboard.terminal.Typist;
import dev.tactic.prolog.Host;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Types moves into a game, and holds it to the rules.
 *
 * <p>A proof rests on this: a {@link Ply} is returned only if the game drew the board before it,
 * with the typed move and exactly one more mark of its own. Two ends need no drawing, since the
 * person cannot have won them: the game stops where its move would complete a line or fill the
 * board, or it stops where nobody can complete a line any more. A fault is claimed only for what
 * the game was seen to do; anything else is {@link Kind#UNCLEAR}.
 */
public final class Referee {
  /** Enough to announce a result. Some games loop for ever after that. */
  private static final long INFERENCES_FOR_AN_ENDING = 200_000;

  private static final String OUTPUT_WAS_CUT = "[output cut]";

  private final Route route;
  private final Board board;
  private final Terminal terminal;

  /** The inferences of all that was typed. */
  private long work;

  /** The response in which the program chose, or failed to choose, its latest move. */
  private @Nullable Response thinking;

  /** Of the responses to the lines that were typed last, the one that took longest. */
  private @Nullable Response longest;

  public Referee(Route route, Terminal terminal) {
    this.route = route;
    this.board = route.board();
    this.terminal = terminal;
  }

  @Nullable Response thinking() {
    return thinking;
  }

  public long work() {
    return work;
  }

  /**
   * Starts a game and answers its menus. The cell is the program's opening, or 0 if it plays
   * second. Where luck gives it the other seat, the game is that of the route's own luck instead.
   */
  public Ply open(Host host) throws Breach {
    Response response = throughMenus(host);
    boolean tossed = response.moment().hadLuckSince(Moment.START);
    if (tossed && response.isWaiting() && seatIn(response) != route.seat()) {
      response = throughMenus(Typist.apart(route.seed(), host));
    }
    thinking = longest;
    if (response.failure() != null) {
      throw new Breach(response.failure());
    } else if (!response.isWaiting()) {
      throw breach(Kind.NO_MOVE, "its game ends before it asks for a move", response);
    } else if (route.seat() == Mark.O) {
      return new Ply(0, GameState.at(response, DrawnBoard.EMPTY, false), null);
    } else if (route.undrawnOpening() != 0) {
      // The next board must show it, or the next ply is refused.
      DrawnBoard opening = new DrawnBoard(Cells.bit(route.undrawnOpening()), 0);
      return new Ply(route.undrawnOpening(), GameState.at(response, opening, false), thinking);
    } else if (seatIn(response) != Mark.X) {
      throw breach(Kind.UNCLEAR, "its game does not show a first move of its own", response);
    }
    DrawnBoard drawn = last(boards(response.output(), false));
    DrawnBoard opening = new DrawnBoard(drawn.taken(), 0);
    GameState after = GameState.at(response, opening, drawn.program() == 0);
    return new Ply(Cells.lowest(opening.program()), after, thinking);
  }

  /** The seat that the program takes with this luck, by whether it shows a move of its own. */
  public Mark seatWith(Host host) {
    return seatIn(throughMenus(host));
  }

  private Mark seatIn(Response opening) {
    return Long.bitCount(last(boards(opening.output(), false)).taken()) == 1 ? Mark.X : Mark.O;
  }

  private Response throughMenus(Host host) {
    List<String> lines = new ArrayList<>(List.of(""));
    lines.addAll(route.menu());
    return type(Moment.START, lines, Typist.patient(host));
  }

  /** Types a move that does not end the game, and returns the program's answer. */
  public Ply reply(GameState state, int cell, Host host) throws Breach {
    DrawnBoard asked = withPerson(state.board(), cell);
    if (state.calledOff()) {
      return calledOff(state, asked);
    }
    Typist typist =
        new Typist(
            host, Long.MAX_VALUE, output -> endsGame(asked, last(boards(output, state.swapped()))));
    Response response = type(state.moment(), route.spelling().lines(cell), typist);
    thinking = longest;
    boolean swapped = state.swapped();
    if (state.board().taken() == 0) {
      swapped = isAnswer(asked, last(boards(response.output(), true)));
    }
    List<DrawnBoard> boards = boards(response.output(), swapped);
    DrawnBoard shown = last(boards);
    // A game may backtrack past its own end, and draw more boards.
    for (DrawnBoard earlier : boards) {
      shown = !isAnswer(asked, shown) && endsGame(asked, earlier) ? earlier : shown;
    }
    if (!endsGame(asked, shown)) {
      if (response.failure() != null) {
        throw new Breach(response.failure());
      } else if (response.output().contains(OUTPUT_WAS_CUT)) {
        throw breach(Kind.UNCLEAR, "its game prints too much in one turn to be read", response);
      }
    }
    if (!isAnswer(asked, shown)) {
      if (state.board().taken() == 0 && state.moment().hadLuckSince(Moment.START)) {
        throw breach(
            Kind.UNCLEAR, "by luck it may have moved first, without drawing that", response);
      }
      return withoutAnswer(state, cell, shown, response, host);
    }
    boolean calledOff = !response.isWaiting() && !endsGame(asked, shown);
    int answer = Cells.lowest(shown.program() & ~asked.program());
    if (calledOff && !isDead(shown, false)) {
      throw endedEarly(shown, "after its move to cell " + answer, response);
    }
    GameState after = GameState.at(response, shown, swapped);
    after = calledOff ? after.calledOffAt(shown) : after;
    checkEnding(after, response, host);
    return new Ply(answer, after, thinking);
  }

  private Ply withoutAnswer(
      GameState state, int cell, DrawnBoard shown, Response response, Host host) throws Breach {
    DrawnBoard asked = withPerson(state.board(), cell);
    boolean unchanged = shown.equals(state.board()) && shown.taken() != 0;
    if (shown.taken() != 0 && !unchanged && !shown.equals(asked)) {
      String cause = Foul.describe(asked, cell, shown);
      throw new Breach(Kind.ILLEGAL_MOVE, cause, response.location(), thinking, List.of());
    }
    boolean asksForMove = asksForMove(state, response);
    if (response.isWaiting()) {
      DrawnBoard next = afterAnotherMove(state, cell, response, host);
      boolean goesOn = next.taken() != 0 && next.includes(state.board());
      if ((goesOn && (next.person() & Cells.bit(cell)) == 0) || (unchanged && asksForMove)) {
        String cause =
            shown.equals(asked)
                ? "its game finds no answer to cell " + cell + ", and takes that move back"
                : "its game does not take a move to cell " + cell + ", which is free";
        throw breach(shown.equals(asked) ? Kind.NO_MOVE : Kind.ILLEGAL_MOVE, cause, response);
      }
      // An answer that was drawn in some way that cannot be read is not a missing one.
      boolean drewNoMore =
          shown.equals(asked)
              && afterLastBoard(response).strip().split("\n", -1).length < board.rows();
      boolean skipped =
          (drewNoMore && (goesOn || asksForMove)) || (goesOn && next.program() == asked.program());
      if (isDead(asked, true) && (skipped || !goesOn)) {
        return calledOff(state, asked);
      } else if (skipped) {
        throw breach(Kind.NO_MOVE, "its game asks for another move without making one", response);
      } else if (goesOn || asksForMove) {
        throw breach(Kind.UNCLEAR, "its game draws no board that Tactic can read", response);
      }
    }
    long free = board.all() & ~asked.taken();
    long endings = Long.bitCount(free) == 1 ? free : winningMoves(asked);
    boolean justFailed = response.failed() && !announcesSomething(state, response);
    if (endings != 0 && !unchanged && !justFailed) {
      DrawnBoard ended =
          new DrawnBoard(asked.program() | Long.lowestOneBit(endings), asked.person());
      GameState after = GameState.at(response, ended, state.swapped());
      return new Ply(Cells.lowest(endings), after, thinking);
    } else if (isDead(asked, true)) {
      return calledOff(state, asked);
    } else if (response.isWaiting()) {
      throw breach(Kind.UNCLEAR, "its game asks a new question in place of a move", response);
    }
    for (int answer : justFailed ? List.<Integer>of() : Cells.list(free)) {
      if (isDead(new DrawnBoard(asked.program() | Cells.bit(answer), asked.person()), false)) {
        throw breach(Kind.UNCLEAR, "its game ends without drawing its last move", response);
      }
    }
    throw endedEarly(asked, "after a move to cell " + cell, response);
  }

  /** Whether it prints words after its last board that it did not print in the turn before. */
  private boolean announcesSomething(GameState before, Response response) {
    return Arrays.stream(afterLastBoard(response).split("\n", -1))
        .filter(line -> line.chars().anyMatch(Character::isLetter))
        .anyMatch(line -> !before.output().contains(line.strip()));
  }

  /** Whether it waits at the question for the first move, or at that for the one before. */
  private boolean asksForMove(GameState before, Response response) {
    Prompt prompt = response.prompt();
    return prompt != null && (prompt.equals(route.prompt()) || prompt.equals(before.prompt()));
  }

  /** The board that one more move brings up, which tells what became of the one before. */
  private DrawnBoard afterAnotherMove(GameState state, int cell, Response response, Host host) {
    long free = board.all() & ~state.board().taken() & ~Cells.bit(cell);
    // At "play again?" a cell may be taken for yes, and a new game's opening is not worth waiting
    // for.
    long most =
        asksForMove(state, response)
            ? Long.MAX_VALUE
            : INFERENCES_FOR_AN_ENDING + 2 * response.work();
    for (int other : Cells.list(free)) {
      Typist typist = new Typist(Typist.apart(route.seed(), host), most, output -> false);
      Response next = type(response.moment(), route.spelling().lines(other), typist);
      DrawnBoard shown = last(boards(next.output(), state.swapped()));
      if ((shown.person() & Cells.bit(other)) != 0) {
        return shown;
      }
    }
    return DrawnBoard.EMPTY;
  }

  private String afterLastBoard(Response response) {
    return response.output().substring(route.drawing().endOfLastBoard(response.output()));
  }

  private Breach endedEarly(DrawnBoard last, String when, Response response) {
    Board shorter = board.line() > Board.SHORTEST_SIDE ? board.withLine(board.line() - 1) : board;
    long programs = shorter.completions(last.program()) & ~last.taken();
    if (!shorter.equals(board)
        && (shorter.hasLine(last.person()) || shorter.hasLine(last.program()) || programs != 0)) {
      return breach(Kind.UNCLEAR, otherLine("shorter"), response);
    }
    String how = response.failed() ? "its game fails " : "its game ends ";
    return breach(Kind.NO_MOVE, how + when + ", though nobody has won", response);
  }

  private String otherLine(String length) {
    return "its game seems to be won by a line "
        + length
        + " than "
        + board.line()
        + "; try --line";
  }

  /** The search never types a move that ends the game, so that is tried here. */
  private void checkEnding(GameState state, Response response, Host host) throws Breach {
    DrawnBoard now = state.board();
    long free = board.all() & ~now.taken();
    boolean lineMayDiffer = board.line() < Math.max(board.rows(), board.cols());
    if (board.hasLine(now.program()) || state.calledOff()) {
      if (lineMayDiffer && route.prompt().equals(response.prompt()) && !route.start().byQueries()) {
        throw breach(Kind.UNCLEAR, otherLine("longer"), response);
      }
      return;
    }
    long wins = board.winningMoves(now.person(), now.program());
    if (wins != 0 && lineMayDiffer && !route.start().byQueries()) {
      Typist typist = Typist.patient(Typist.apart(route.seed(), host));
      Response won = type(state.moment(), route.spelling().lines(Cells.lowest(wins)), typist);
      DrawnBoard shown = last(boards(won.output(), state.swapped()));
      if (asksForMove(state, won) && isAnswer(withPerson(now, Cells.lowest(wins)), shown)) {
        throw breach(Kind.UNCLEAR, otherLine("longer"), won);
      }
    } else if (wins == 0 && Long.bitCount(free) == 1) {
      checkLastCell(state, Cells.lowest(free), host);
    }
  }

  private void checkLastCell(GameState state, int cell, Host host) throws Breach {
    DrawnBoard now = state.board();
    List<String> lines = route.spelling().lines(cell);
    Typist typist =
        new Typist(Typist.apart(route.seed(), host), INFERENCES_FOR_AN_ENDING, text -> true);
    Response end = type(state.moment(), lines, typist);
    DrawnBoard full = withPerson(now, cell);
    List<DrawnBoard> boards = boards(end.output(), state.swapped());
    DrawnBoard shown = last(boards);
    String cause = null;
    if (end.failure() != null && end.failure().kind() == Kind.INTERRUPTED) {
      throw new Breach(end.failure());
    } else if (shown.taken() == board.all() && !shown.equals(full)) {
      cause = Foul.describe(full, cell, shown);
    } else if (shown.equals(now) && !boards.contains(full) && asksForMove(state, end)) {
      cause = "its game does not take a move to cell " + cell + ", the last free one";
    }
    if (cause != null) {
      throw new Breach(Kind.ILLEGAL_MOVE, cause, end.location(), null, lines);
    }
  }

  private Ply calledOff(GameState state, DrawnBoard asked) {
    long cell = Long.lowestOneBit(board.all() & ~asked.taken());
    DrawnBoard filled = new DrawnBoard(asked.program() | cell, asked.person());
    return new Ply(Cells.lowest(cell), state.calledOffAt(filled), null);
  }

  /** Whether neither side has the room and the moves left to complete a line. */
  private boolean isDead(DrawnBoard drawn, boolean programToMove) {
    int free = Long.bitCount(board.all() & ~drawn.taken());
    int programMoves = (free + (programToMove ? 1 : 0)) / 2;
    for (long line : board.lineMasks()) {
      int missing = Long.bitCount(line & ~drawn.taken());
      if (((line & drawn.person()) == 0 && missing <= programMoves)
          || ((line & drawn.program()) == 0 && missing <= free - programMoves)) {
        return false;
      }
    }
    return true;
  }

  private long winningMoves(DrawnBoard drawn) {
    return board.winningMoves(drawn.program(), drawn.person());
  }

  private static boolean isAnswer(DrawnBoard asked, DrawnBoard shown) {
    return shown.includes(asked)
        && shown.person() == asked.person()
        && Long.bitCount(shown.program() & ~asked.program()) == 1;
  }

  private boolean endsGame(DrawnBoard asked, DrawnBoard shown) {
    return isAnswer(asked, shown) && board.isOver(shown.program(), shown.person());
  }

  private static DrawnBoard withPerson(DrawnBoard drawn, int cell) {
    return new DrawnBoard(drawn.program(), drawn.person() | Cells.bit(cell));
  }

  /** The boards with a mark on them. One without is a key to the cells, or a new game. */
  private List<DrawnBoard> boards(String output, boolean swapped) {
    return route.drawing().boards(output).stream()
        .filter(drawn -> drawn.taken() != 0)
        .map(drawn -> swapped ? drawn.swapped() : drawn)
        .toList();
  }

  private static DrawnBoard last(List<DrawnBoard> boards) {
    return boards.isEmpty() ? DrawnBoard.EMPTY : boards.get(boards.size() - 1);
  }

  /** Types lines for as long as the program asks. */
  private Response type(Moment from, List<String> lines, Typist typist) {
    Response all = null;
    longest = null;
    for (String line : lines) {
      if (all == null || all.isWaiting()) {
        Response next = terminal.type(all == null ? from : all.moment(), line, typist);
        work += next.work();
        longest = longest == null || next.work() >= longest.work() ? next : longest;
        all = all == null ? next : next.after(all);
      }
    }
    return Objects.requireNonNull(all);
  }

  private static Breach breach(MoveFailure.Kind kind, String cause, Response response) {
    return new Breach(kind, cause, response.location(), null, List.of());
  }
}
