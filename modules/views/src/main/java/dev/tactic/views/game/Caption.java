package dev.tactic.views.game;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.Match;
import dev.tactic.players.Player;
import java.util.Locale;
import java.util.Map;

/** The words above the board: where the game stands, and what to do about it. */
public record Caption(String headline, String note) {
  static Caption of(Match.Status status, Board board, Map<Mark, Player> players) {
    String aim = board.line() + " in a row wins.";
    if (status instanceof Match.AwaitsPerson awaits) {
      String side = side(awaits.mark());
      return players.isEmpty()
          ? new Caption(side + " to move", "Pick a " + board.choiceWord() + ". " + aim)
          : new Caption(
              "Your move", "You are " + side + ": pick a " + board.choiceWord() + ". " + aim);
    }
    if (status instanceof Match.Thinking thinking) {
      return new Caption(side(thinking.mark()) + " is thinking…", aim);
    }
    if (status instanceof Match.Failed failed) {
      return new Caption(side(failed.mark()) + " cannot move", failed.failure().getMessage());
    }
    Mark winner = ((Match.Over) status).winner();
    if (winner == null) {
      return new Caption("A draw", "The board is full, and nobody has a line.");
    }
    Player player = players.get(winner);
    String line = board.line() + " in a row";
    if (player != null) {
      return new Caption(side(winner) + " wins", player.name() + " has " + line + ".");
    }
    return new Caption(players.isEmpty() ? side(winner) + " wins" : "You win", line + ".");
  }

  /** The same, with one more line in the note. */
  Caption and(String remark) {
    return new Caption(headline, note + "\n" + remark);
  }

  /** {@code X} or {@code O}. */
  public static String side(Mark mark) {
    return mark.toString().toUpperCase(Locale.ROOT);
  }
}
