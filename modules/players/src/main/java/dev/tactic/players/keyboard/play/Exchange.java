package dev.tactic.players.keyboard.play;

import dev.tactic.game.Cells;
import dev.tactic.game.Rules;
import dev.tactic.players.keyboard.screen.DrawnBoard;
import dev.tactic.players.keyboard.terminal.Moment;
import dev.tactic.players.keyboard.terminal.Prompt;
import dev.tactic.players.keyboard.terminal.Response;
import dev.tactic.players.keyboard.terminal.Typist;
import dev.tactic.prolog.Host;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A move that was typed, and all that can be seen of what came of it. It judges nothing. */
final class Exchange {
  /** Enough to announce a result. Some games loop for ever after that. */
  static final long INFERENCES_FOR_AN_ENDING = 200_000;

  private static final String OUTPUT_WAS_CUT = "[output cut]";

  final GameState before;
  final int cell;
  final Response response;

  /** The board with the typed move. */
  final DrawnBoard asked;

  /** Every board that was drawn in answer. */
  final List<DrawnBoard> boards;

  /** The one of them that counts. */
  final DrawnBoard shown;

  final boolean swapped;

  private final GameScreen screen;
  private final Route route;
  private final Rules rules;
  private final Host host;
  private @Nullable DrawnBoard next;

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
    // A game may backtrack past its own end, and draw more boards.
    shown =
        last.answers(asked)
            ? last
            : boards.stream().filter(drawn -> drawn.ends(asked, rules)).findFirst().orElse(last);
  }

  boolean isAnswered() {
    return shown.answers(asked);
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

  /** Whether the program stops after its answer, in a game that somebody could still win. */
  boolean stopsAfterAnswering() {
    return isAnswered()
        && !response.isWaiting()
        && !endsTheGame()
        && !rules.isDead(shown.person(), shown.program());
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

  /** The moves that would end the game, where the program has stopped as if it had made one. */
  long undrawnEndings() {
    long free = rules.moves(asked.program(), asked.person());
    return isUnchanged() || justFails()
        ? 0
        : Long.bitCount(free) == 1 ? free : rules.winningMoves(asked.program(), asked.person());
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
  boolean asksForAMove() {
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
