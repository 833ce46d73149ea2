package dev.tactic.web.worker;

import dev.tactic.game.Board;
import dev.tactic.players.NoPlayer;
import dev.tactic.players.Player;
import dev.tactic.players.Players;
import dev.tactic.players.Program;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Source;
import dev.tactic.views.json.JsonObject;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The players that the page can name: the built-in ones, and the program in the editor. */
final class Roster {
  private static final String EDITOR = "editor";
  private static final int MOST_PROBLEMS = 100;

  private final Map<String, Player> loaded = new HashMap<>();
  private Source program = Source.of("program.pl", "");

  static JsonObject catalogue() {
    return new JsonObject()
        .putEach(
            "players",
            Players.catalogue(),
            player ->
                new JsonObject().put("name", player.name()).put("about", player.description()))
        .putEach(
            "boards",
            List.of(Board.square(3), Board.square(4), Board.square(5)),
            board -> new JsonObject().put("size", board.rows()).put("line", board.line()));
  }

  /** Takes the editor's text. It is loaded only when it is wanted. */
  void use(Source source) {
    if (!source.equals(program)) {
      program = source;
      loaded.remove(EDITOR);
    }
  }

  /**
   * The player of that name.
   *
   * @throws NoPlayer if the editor's program defines none
   */
  Player player(String who) {
    return loaded.computeIfAbsent(
        who,
        name ->
            name.equals(EDITOR)
                ? Players.load(Program.of(program))
                : Players.builtIn(name).orElseThrow());
  }

  Optional<Source> rules(String who, Board board) {
    return who.equals(EDITOR) ? Optional.of(program) : player(who).source(board);
  }

  /** What loading a player has to say. */
  JsonObject check(String who, Board board) {
    JsonObject result = new JsonObject();
    List<Diagnostic> found;
    try {
      Player player = player(who);
      found = player.diagnostics(board);
      result.put("noPlayer", null);
      result.put("entry", player.convention().map(convention -> convention.entry()).orElse(null));
    } catch (NoPlayer missing) {
      found = missing.diagnostics();
      result.put("noPlayer", missing.getMessage()).put("entry", null);
    }
    return result.putEach(
        "problems", found.subList(0, Math.min(found.size(), MOST_PROBLEMS)), this::describe);
  }

  private JsonObject describe(Diagnostic problem) {
    return new JsonObject()
        .put("severity", problem.severity().name().toLowerCase(Locale.ROOT))
        .put("line", lineIn(program, problem.location()))
        .put("column", problem.location().column())
        .put("message", problem.message());
  }

  static JsonObject describe(Source source) {
    return new JsonObject().put("name", source.name()).put("text", source.text());
  }

  /** A location's line, unless it lies in other text, such as a library. */
  static @Nullable Integer lineIn(@Nullable Source source, @Nullable Location location) {
    return source != null && location != null && location.file().equals(source.name())
        ? location.line()
        : null;
  }
}
