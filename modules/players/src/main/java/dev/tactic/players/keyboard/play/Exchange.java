package dev.tactic.players.keyboard.play;

import dev.tactic.game.Cells;
import dev.tactic.game.Position;
import dev.tactic.game.Rules;
import dev.tactic.game.Value;
import dev.tactic.players.keyboard.screen.DrawnBoard;
import dev.tactic.players.keyboard.terminal.LoopWatch;
import dev.tactic.players.keyboard.terminal.Moment;
import dev.tactic.players.keyboard.terminal.Prompt;
import dev.tactic.players.keyboard.terminal.Response;
import dev.tactic.players.keyboard.terminal.Typist;
import dev.tactic.prolog.Host;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A move that was typed, and all that can be seen of what came of it. It judges nothing. */
public final class Exchange {
  /** Enough to announce a result. Some games loop for ever after that. */
  static final long INFERENCES_FOR_AN_ENDING = 200_000;

  /** What the engine prints in place of output beyond its limit. */
  public static final String OUTPUT_WAS_CUT = "[output cut]";

  final GameState before;
  final int cell;
  public final Response response;

  /** The board with the typed move. */
  public final DrawnBoard asked;

  /** Every board that was drawn in answer. */
  final List<DrawnBoard> boards;

  /** The one of them that counts. */
  final DrawnBoard shown;

  /**
   * Whether the program has gone on past the board that counts: to a new round, or by filling the
   * last cell.
   */
  private final boolean leavesTheGame;

  final boolean swapped;

  private final GameScreen screen;
  private final Route route;
  private final Rules rules;
  private final Host host;
  private @Nullable DrawnBoard next;

  /** The move that its state shows; -1 until that is looked for. */
  private int witnessed = -1;

  /** Types a move. */
  Exchange(GameScreen screen, GameState before, int cell, Typist typist) {
    this.screen = screen;
    this.before = before;
    this.cell = cell;
    route = screen.route;
    rules = route.board().rules();
    host = typist.host();
    asked = before.board().withPerson(cell);
    response = screen.type(before.moment(), route.spelling().lines(cell), typist);
    swapped =
        before.board().taken() == 0
            ? screen.lastBoard(response.output(), true).answers(asked)
            : before.swapped();
    boards = screen.boards(response.output(), swapped);
    DrawnBoard last = boards.isEmpty() ? DrawnBoard.EMPTY : boards.get(boards.size() - 1);
    // A game may backtrack past its own end or begin another round, and so draw more boards.
    DrawnBoard earlier =
        boards.stream()
            .filter(
                drawn ->
                    drawn.ends(asked, rules)
                        || (drawn.answers(asked) && isFresh(last) && isDecided(drawn)))
            .findFirst()
            .orElse(null);
    DrawnBoard unfilled = new DrawnBoard(last.program(), asked.person());
    boolean fills =
        last.taken() == route.board().all()
            && Long.bitCount(last.person() & ~asked.person()) == 1
            && last.includes(asked)
            && unfilled.answers(asked);
    leavesTheGame = !last.answers(asked) && (earlier != null || fills);
    shown = !leavesTheGame ? orLate(last) : earlier != null ? earlier : unfilled;
  }

  /** For a game that draws late, the board with the move that the next board shows. */
  private DrawnBoard orLate(DrawnBoard last) {
    if (!route.drawing().isLate() || !last.equals(asked) || !response.isWaiting()) {
      return last;
    }
    DrawnBoard answered = new DrawnBoard(next().program(), asked.person());
    return next().includes(asked) && answered.answers(asked) ? answered : last;
  }

  private static boolean isFresh(DrawnBoard drawn) {
    return Long.bitCount(drawn.taken()) <= 2;
  }

  /**
   * Whether the result is certain with the person to move: nobody can win, or the program can force
   * a win.
   */
  private boolean isDecided(DrawnBoard drawn) {
    Position position = Position.of(route.board(), route.seat(), drawn.program(), drawn.person());
    return rules.isDead(drawn.person(), drawn.program())
        || screen
            .solver()
            .valueWithin(position, GameScreen.SOLVER_NODES)
            .equals(Optional.of(Value.LOSS));
  }

  /** The cell of a move that was answered. */
  int answer() {
    return Cells.lowest(shown.program() & ~asked.program());
  }

  /** Whether the program takes no more moves in this game, after an answer that does not end it. */
  boolean callsItOff() {
    return !endsTheGame() && (leavesTheGame || !response.isWaiting());
  }

  List<LoopWatch.Note> notes() {
    return screen.terminal.notes(before.moment(), response.moment(), response.work(), host);
  }

  boolean isAnswered() {
    return shown.answers(asked) && rules.floating(shown.taken()) == 0;
  }

  boolean endsTheGame() {
    return shown.ends(asked, rules);
  }

  boolean crashes() {
    return response.failure() != null && !endsTheGame();
  }

  boolean printsTooMuch() {
    return !endsTheGame() && response.output().contains(OUTPUT_WAS_CUT);
  }

  /** Whether the program stops after its answer, while the result is still open. */
  boolean stopsAfterAnswering() {
    return isAnswered() && callsItOff() && !leavesTheGame && !isDecided(shown);
  }

  /** Whether this is the first move of a game in which luck may have chosen who starts. */
  boolean followsAToss() {
    return before.board().taken() == 0 && before.moment().hadLuckSince(Moment.START);
  }

  /** Whether it drew a board that is neither the one before the move nor the one with it. */
  boolean showsAnotherBoard() {
    return shown.taken() != 0 && !isUnchanged() && !shown.equals(asked);
  }

  /** Whether it asks again, and the typed move is not on its board. */
  boolean dropsTheMove() {
    return (goesOn() && (next().person() & Cells.bit(cell)) == 0)
        || (isUnchanged() && asksForAMove());
  }

  /**
   * Whether it asks for the next move, and has plainly made none. An answer that cannot be read is
   * not a missing one.
   */
  boolean skipsItsTurn() {
    boolean drewNoMore =
        shown.equals(asked)
            && afterLastBoard().strip().split("\n", -1).length < route.board().rows();
    return (drewNoMore && playsOn()) || (goesOn() && next().program() == asked.program());
  }

  /** Whether it waits, and nobody can complete a line any more. */
  boolean givesUpADeadGame() {
    return response.isWaiting() && isDead() && (skipsItsTurn() || !goesOn());
  }

  boolean playsOn() {
    return goesOn() || asksForAMove();
  }

  /**
   * Whether the game had stopped with a certain result, so that the typed line went to another
   * question or round.
   */
  boolean cameAfterTheEnd() {
    boolean elsewhere =
        (shown.taken() != 0 && isFresh(shown))
            || (shown.taken() == 0
                && !route.prompt().equals(before.prompt())
                && !response.failed());
    return elsewhere
        && !isFresh(before.board())
        && !route.prompt().equals(before.prompt())
        && !goesOn()
        && isDecided(before.board());
  }

  /** Whether it has taken the move, and then left this game without drawing an answer. */
  private boolean stopsUndrawn() {
    return !isUnchanged()
        && !justFails()
        && (!showsAnotherBoard() || isFresh(shown))
        && !isFresh(asked)
        && !goesOn();
  }

  /**
   * The move that ends the game or decides it, where the program has stopped and its state shows
   * that move; else 0. With one cell left there is no other.
   */
  int undrawnEnding() {
    long free = rules.moves(asked.program(), asked.person());
    if (!stopsUndrawn() || Long.bitCount(free) == 1) {
      return stopsUndrawn() ? Cells.lowest(free) : 0;
    }
    witnessed = witnessed < 0 ? route.witness(host).move(this) : witnessed;
    return witnessed != 0
            && (asked.withProgram(witnessed).ends(asked, rules)
                || isDecided(asked.withProgram(witnessed)))
        ? witnessed
        : 0;
  }

  /** Whether it has stopped where it could have won, and nothing shows that it did. */
  boolean mayHaveWon() {
    return stopsUndrawn() && rules.winningMoves(asked.program(), asked.person()) != 0;
  }

  /** Whether it has begun another round in a game that nobody can win. */
  boolean leavesADeadGame() {
    return isDead() && stopsUndrawn();
  }

  boolean isDead() {
    return rules.isDead(asked.program(), asked.person());
  }

  /** Whether some answer would leave a game that nobody can win. */
  boolean mayHaveEndedInADraw() {
    return !justFails()
        && Cells.list(rules.moves(asked.program(), asked.person())).stream()
            .anyMatch(answer -> rules.isDead(asked.person(), asked.program() | Cells.bit(answer)));
  }

  /** Whether it waits at the question for the first move, or at that for the one before. */
  public boolean asksForAMove() {
    Prompt prompt = response.prompt();
    return prompt != null && (prompt.equals(route.prompt()) || prompt.equals(before.prompt()));
  }

  private boolean isUnchanged() {
    return shown.equals(before.board()) && shown.taken() != 0;
  }

  /** Whether its goal fails with no word that it did not print in the turn before. */
  private boolean justFails() {
    return response.failed()
        && Arrays.stream(afterLastBoard().split("\n", -1))
            .filter(line -> line.chars().anyMatch(Character::isLetter))
            .allMatch(line -> before.output().contains(line.strip()));
  }

  private String afterLastBoard() {
    return response.output().substring(route.drawing().endOfLastBoard(response.output()));
  }

  /** Whether one more move shows the same game. */
  private boolean goesOn() {
    return response.isWaiting() && next().taken() != 0 && next().includes(before.board());
  }

  /** The board that one more move brings up, which tells what became of this one. */
  private DrawnBoard next() {
    // At "play again?" a cell may be taken for yes, and a new game's opening is not worth the wait.
    long most = asksForAMove() ? Long.MAX_VALUE : INFERENCES_FOR_AN_ENDING + 2 * response.work();
    for (int other :
        next == null
            ? Cells.list(rules.moves(asked.program(), asked.person()))
            : List.<Integer>of()) {
      Typist typist = new Typist(Typist.apart(route.seed(), host), most, output -> false);
      DrawnBoard drawn =
          screen.lastBoard(
              screen.type(response.moment(), route.spelling().lines(other), typist).output(),
              before.swapped());
      if ((drawn.person() & Cells.bit(other)) != 0) {
        next = drawn;
        break;
      }
    }
    next = next == null ? DrawnBoard.EMPTY : next;
    return next;
  }
}
