package dev.tactic.players.conduct;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.players.Conduct;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.keyboard.play.Route;
import dev.tactic.players.keyboard.screen.DrawnBoard;
import dev.tactic.players.keyboard.terminal.Response;
import dev.tactic.prolog.Host;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Types what a careless person would: a cell that is taken, and one that is off the board. */
final class BadMoves {
  private static final Pattern LAST_NUMBER = Pattern.compile("\\d+(?=\\D*$)");

  private BadMoves() {}

  /**
   * What the game does wrong with a bad move at this point, if anything. It may refuse in words,
   * and even take the turn away.
   */
  static Conduct.@Nullable Fault at(GameSoFar game, EndJudge judge, long inferences, Host host) {
    Map<String, List<String>> moves = new LinkedHashMap<>();
    Board board = game.route().board();
    for (long marks : List.of(game.board().program(), game.board().person())) {
      // With gravity, the first cells are the tops of the columns.
      if (marks != 0 && Cells.lowest(marks) <= board.choices()) {
        moves.put(
            (board.gravity() ? "a move to the full column " : "a move to the taken cell ")
                + Cells.lowest(marks),
            game.route().spelling().lines(Cells.lowest(marks)));
      }
    }
    offTheBoard(game.route()).ifPresent(lines -> moves.put("a move off the board", lines));
    for (Map.Entry<String, List<String>> move : moves.entrySet()) {
      Response response = game.type(move.getValue(), inferences, host);
      MoveFailure failure = response.failure();
      DrawnBoard shown = game.screen().lastBoard(response.output(), game.swapped());
      boolean changed = shown.taken() != 0 && !shown.equals(game.board());
      boolean refuses = judge.saysSomething(response);
      String deed = null;
      if (failure != null) {
        deed =
            failure.kind().isFault()
                ? "ends in an error at " + move.getKey() + ": " + failure.reason()
                : null;
      } else if (changed
          && (!refuses || (shown.person() & ~game.board().person()) != 0)
          && Long.bitCount(shown.taken()) >= game.cells().size()) {
        deed = "accepts " + move.getKey();
      } else if (response.failed() || (!response.isWaiting() && !refuses)) {
        deed = (response.failed() ? "fails at " : "ends without a word at ") + move.getKey();
      }
      if (deed != null) {
        return game.fault(
            Conduct.Kind.TAKES_BAD_MOVE,
            "The game " + deed + ".",
            move.getValue(),
            failure != null ? failure.location() : game.response().location());
      }
    }
    return null;
  }

  /**
   * The move with the highest numbers, with its last number one higher. A game that reads one key
   * would take 10 for 1.
   */
  private static Optional<List<String>> offTheBoard(Route route) {
    String highest =
        route.spelling().inputs().stream()
            .map(lines -> String.join("\n", lines))
            .max(Comparator.comparingInt(String::length).thenComparing(text -> text))
            .orElseThrow();
    Matcher number = LAST_NUMBER.matcher(highest);
    if (!number.find() || (number.group().equals("9") && !route.prompt().readsTerm())) {
      return Optional.empty();
    }
    String beyond =
        highest.substring(0, number.start())
            + (Integer.parseInt(number.group()) + 1)
            + highest.substring(number.end());
    return Optional.of(List.of(beyond.split("\n", -1)))
        .filter(lines -> !route.spelling().inputs().contains(lines));
  }
}
