package dev.tactic.players.conduct;

import dev.tactic.game.Value;
import dev.tactic.players.Conduct;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.keyboard.screen.DrawnBoard;
import dev.tactic.players.keyboard.screen.ScreenText;
import dev.tactic.players.keyboard.terminal.Prompt;
import dev.tactic.players.keyboard.terminal.Response;
import dev.tactic.prolog.Host;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Judges what a game does once it is over, and collects its words. It knows no word of any
 * language.
 */
final class EndJudge {
  /** Enough for an ending, and for a move in a position that is nearly full. */
  static final long INFERENCES = 2_000_000;

  private static final int LONGEST_ENDING = 200;

  /** The lines of turns that end nothing, with every number made the same. */
  private final Set<String> ordinary = new HashSet<>();

  private final Set<String> ordinaryWords = new HashSet<>();
  private final Set<Prompt> movePrompts = new HashSet<>();
  private final Map<Value, GameSoFar> endings = new EnumMap<>(Value.class);
  private final Host host;

  /** What an ending may take. With gravity a game that plays on has as much to search as ever. */
  long patience = INFERENCES;

  /** Whether Tactic had to make the program's moves to see it lose. */
  boolean lossWasStaged;

  EndJudge(Host host) {
    this.host = host;
  }

  /** Notes a turn after which the game goes on. */
  void seeTurn(GameSoFar game) {
    patience = Math.max(patience, game.route().board().gravity() ? 2 * game.response().work() : 0);
    lines(game).forEach(line -> ordinary.add(pattern(line)));
    ordinaryWords.addAll(words(game.response()));
    if (game.cells().size() <= 2) {
      movePrompts.add(game.response().prompt());
    }
  }

  boolean asksForAMove(Response response) {
    return response.isWaiting() && movePrompts.contains(response.prompt());
  }

  /** Whether a response has words that no ordinary turn has. */
  boolean saysSomething(Response response) {
    return !ordinaryWords.containsAll(words(response));
  }

  private static List<String> words(Response response) {
    return ScreenText.lines(response.output()).stream()
        .flatMap(line -> ScreenText.tokens(line).stream())
        .filter(token -> token.length() > 1 && hasWords(token))
        .toList();
  }

  /** The fault of a game that has just come to this result, if it has one. */
  Conduct.@Nullable Fault judge(GameSoFar game, Value result) {
    Response end = game.response();
    MoveFailure failure = end.failure();
    if (goesBeyond(game, end)) {
      return game.fault(
          Conduct.Kind.PLAYS_ON,
          "The game makes another move after " + describe(game) + ".",
          List.of(),
          end.location());
    } else if (failure != null && failure.kind() == MoveFailure.Kind.ERROR) {
      return game.fault(
          Conduct.Kind.ENDS_IN_ERROR,
          "After " + describe(game) + ", the game ends in an error: " + failure.reason() + ".",
          List.of(),
          failure.location());
    } else if (end.isWaiting() && playsOn(game)) {
      return game.fault(
          Conduct.Kind.PLAYS_ON,
          "The game asks for another move after " + describe(game) + ".",
          List.of(),
          end.location());
    } else if (failure == null) {
      endings.putIfAbsent(result, game);
    }
    return null;
  }

  /**
   * Whether one more move lands on the same board; or, on a full board, is asked for and begins no
   * new round.
   */
  private boolean playsOn(GameSoFar game) {
    List<Integer> free = game.legalCells();
    Response next =
        game.type(game.route().spelling().lines(free.isEmpty() ? 1 : free.get(0)), patience, host);
    if (!free.isEmpty()
        || !asksForAMove(game.response())
        || (next.failure() != null && !next.failure().kind().isFault())) {
      return goesBeyond(game, next);
    }
    String screen = game.response().output() + "\n" + next.output();
    return game.route().drawing().boards(screen).stream()
        .noneMatch(drawn -> Long.bitCount(drawn.taken()) <= 2);
  }

  private static boolean goesBeyond(GameSoFar game, Response response) {
    return game.boards(response).stream()
        .anyMatch(drawn -> drawn.includes(game.board()) && !drawn.equals(game.board()));
  }

  private static String describe(GameSoFar game) {
    DrawnBoard board = game.board();
    return game.route().board().lines().stream()
        .filter(
            line -> (line.mask() & ~board.program()) == 0 || (line.mask() & ~board.person()) == 0)
        .findFirst()
        .map(
            line ->
                (game.route().board().gravity()
                        ? game.route().board().lineName(line)
                        : "the line "
                            + String.join("-", line.cells().stream().map(String::valueOf).toList()))
                    + " is complete")
        .orElse("the board is full");
  }

  /** What was printed at each end, and in no ordinary turn. */
  Map<Value, String> words() {
    Map<Value, String> words = new LinkedHashMap<>();
    for (Value result : List.of(Value.WIN, Value.DRAW, Value.LOSS)) {
      GameSoFar game = endings.get(result);
      if (game != null) {
        String said =
            String.join(
                " ",
                lines(game).stream().filter(line -> !ordinary.contains(pattern(line))).toList());
        words.put(
            result,
            said.length() > LONGEST_ENDING ? said.substring(0, LONGEST_ENDING) + "..." : said);
      }
    }
    return words;
  }

  /** Two results with the same words, where the third has other words. */
  Conduct.@Nullable Fault sameEnding(Map<Value, String> names) {
    Map<Value, String> words = words();
    List<Value> results = List.copyOf(words.keySet());
    for (int index = 0;
        results.size() == Value.values().length && index < results.size();
        index++) {
      List<Value> two = new ArrayList<>(results);
      String third = words.get(two.remove(index));
      String same = Objects.requireNonNull(words.get(two.get(0)));
      if (!same.isEmpty() && same.equals(words.get(two.get(1))) && !same.equals(third)) {
        // The words are likelier to be wrong for a loss than for a draw, if a person can get there.
        boolean showsTheLoss = two.equals(List.of(Value.DRAW, Value.LOSS)) && !lossWasStaged;
        GameSoFar game = Objects.requireNonNull(endings.get(two.get(showsTheLoss ? 1 : 0)));
        String message =
            "The game says \""
                + same
                + "\" both "
                + names.get(two.get(0))
                + " and "
                + names.get(two.get(1))
                + ".";
        return game.fault(
            Conduct.Kind.SAME_ENDING,
            message,
            List.of(),
            game.route().loaded().model().clauseThatHolds(same));
      }
    }
    return null;
  }

  private static List<String> lines(GameSoFar game) {
    return game.route().drawing().otherLines(game.response().output()).stream()
        .filter(EndJudge::hasWords)
        .map(String::strip)
        .toList();
  }

  private static boolean hasWords(String line) {
    return line.chars().anyMatch(Character::isLetter);
  }

  private static String pattern(String line) {
    return line.strip().replaceAll("\\d+", "0");
  }
}
