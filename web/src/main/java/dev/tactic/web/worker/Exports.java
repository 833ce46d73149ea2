package dev.tactic.web.worker;

import dev.tactic.analysis.Goal;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.Difficulty;
import dev.tactic.players.Manner;
import dev.tactic.prolog.Source;
import dev.tactic.views.game.Hints;
import dev.tactic.views.json.JsonObject;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;

/**
 * The calls that the page can make. Each turns plain arguments into the project's types, and
 * answers in JSON. The state is static because a worker has one instance of the whole module.
 */
public final class Exports {
  private static final Roster ROSTER = new Roster();
  private static final GameSession GAME = new GameSession(ROSTER);
  private static final Hints HINTS = new Hints(() -> false);
  private static final ConsoleSession CONSOLE = new ConsoleSession(Exports::tell);

  private Exports() {}

  @JSExport
  public static String catalogue() {
    return Roster.catalogue().toString();
  }

  @JSExport
  public static String decode(String name, byte[] bytes) {
    return Roster.describe(Source.decode(name, name, bytes)).toString();
  }

  @JSExport
  public static String useProgram(String name, String text) {
    ROSTER.use(Source.of(name, text));
    return "null";
  }

  @JSExport
  public static String check(String who, int size) {
    return ROSTER.check(who, Board.square(size)).toString();
  }

  @JSExport
  public static String rules(String who, int size) {
    return String.valueOf(ROSTER.rules(who, Board.square(size)).map(Roster::describe).orElse(null));
  }

  @JSExport
  public static String newGame(int size, String seed, String opening, String script) {
    return GAME.start(Board.square(size), Long.parseLong(seed), cells(opening), cells(script))
        .toString();
  }

  @JSExport
  public static String seat(String mark, String who) {
    return GAME.seat(named(Mark.values(), mark), who).toString();
  }

  @JSExport
  public static String adopt(String difficulty, int thinkMillis) {
    return GAME.adopt(new Manner(named(Difficulty.values(), difficulty), thinkMillis)).toString();
  }

  @JSExport
  public static String step() {
    return GAME.step().toString();
  }

  @JSExport
  public static String play(int cell) {
    return GAME.play(cell).toString();
  }

  @JSExport
  public static String undo() {
    return GAME.undo().toString();
  }

  @JSExport
  public static String explain(int ply) {
    return String.valueOf(GAME.pastMove(ply).map(PastMove::explain).orElse(null));
  }

  @JSExport
  public static String whyNot(int ply, int cell) {
    return String.valueOf(GAME.pastMove(ply).map(move -> move.whyNot(cell)).orElse(null));
  }

  @JSExport
  public static String hints(int size, String moves) {
    JsonObject values = new JsonObject();
    HINTS
        .values(Position.after(Board.square(size), cells(moves)))
        .forEach((cell, value) -> values.put(cell.toString(), value));
    return values.toString();
  }

  @JSExport
  public static String prove(String who, int size, String goal, boolean allChoices, String mark) {
    return new Proving(Board.square(size), named(Goal.values(), goal), allChoices, Exports::tell)
        .prove(ROSTER.player(who), named(Mark.values(), mark))
        .toString();
  }

  @JSExport
  public static String consult(String name, String text) {
    return CONSOLE.consult(Source.of(name, text)).toString();
  }

  @JSExport
  public static String ask(String query) {
    return CONSOLE.ask(query).toString();
  }

  @JSExport
  public static String askAgain() {
    return CONSOLE.next().toString();
  }

  private static void tell(String news) {
    postMessage(news);
  }

  @JSBody(params = "news", script = "postMessage(news);")
  private static native void postMessage(String news);

  private static List<Integer> cells(String commaSeparated) {
    List<Integer> cells = new ArrayList<>();
    for (int start = 0; start < commaSeparated.length(); ) {
      int end = (commaSeparated + ",").indexOf(',', start);
      cells.add(Integer.parseInt(commaSeparated.substring(start, end)));
      start = end + 1;
    }
    return cells;
  }

  private static <T> T named(T[] constants, String word) {
    for (T constant : constants) {
      if (constant.toString().equals(word)) {
        return constant;
      }
    }
    throw new IllegalArgumentException("Unknown word: " + word);
  }
}
