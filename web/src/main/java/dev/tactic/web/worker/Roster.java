package dev.tactic.web.worker;

import dev.tactic.analysis.SeatResult;
import dev.tactic.analysis.assignment.Assignment;
import dev.tactic.analysis.assignment.CheckResult;
import dev.tactic.analysis.assignment.MarkSheet;
import dev.tactic.analysis.assignment.Marker;
import dev.tactic.game.Board;
import dev.tactic.players.Player;
import dev.tactic.players.Players;
import dev.tactic.players.Program;
import dev.tactic.prolog.Limits;
import dev.tactic.prolog.Source;
import dev.tactic.views.assignment.MarkSheetJson;
import dev.tactic.views.json.JsonObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns what the page names into players. On a course's page, the assignment says how to load. */
final class Roster {
  private static final String EDITOR = "editor";

  /** A browser may end a tab that takes what a JVM allows a program. */
  private static final long MOST_MEMORY = 256L << 20;

  /** A built-in player's name, or {@code editor} with the files as they were when it was asked. */
  record Contender(String who, ProgramFiles files) {}

  private final Map<Contender, Player> loaded = new HashMap<>();
  private @Nullable Marker marker;
  private List<Source> handouts = List.of();

  /** A course's page has no {@code homework}: the export takes its text out of the engine. */
  JsonObject catalogue() {
    List<Board> boards = new ArrayList<>();
    for (int side = Board.SHORTEST_SIDE; side <= Board.LONGEST_SIDE; side++) {
      boards.add(Board.square(side));
    }
    boards.add(Board.connectFour());
    return new JsonObject()
        .putEach(
            "players",
            Players.catalogue().stream()
                .filter(player -> marker == null || !player.name().equals("homework"))
                .toList(),
            player ->
                new JsonObject().put("name", player.name()).put("about", player.description()))
        .putEach("boards", boards, Roster::describe);
  }

  static JsonObject describe(Board board) {
    return new JsonObject()
        .put("rows", board.rows())
        .put("cols", board.cols())
        .put("line", board.line())
        .optional("gravity", board.gravity() ? true : null);
  }

  /** Takes up an assignment, which is the main one of these files. */
  JsonObject enrol(ProgramFiles course) {
    Program.Finder byBareName =
        (name, from) -> course.find(name.substring(name.lastIndexOf('/') + 1), null);
    Assignment assignment = Assignment.read(course.main(), byBareName);
    Source starter = assignment.starter();
    marker = new Marker(assignment);
    handouts = assignment.handouts();
    return new JsonObject()
        .put("title", assignment.title())
        .put("board", describe(assignment.board()))
        .put("starter", starter == null ? null : ProgramFiles.describe(starter));
  }

  /** The mark, and for each check that a game refutes what the page needs to draw that. */
  JsonObject mark(ProgramFiles files) {
    MarkSheet sheet = Objects.requireNonNull(marker).mark(files.main(), files);
    JsonObject refutations = new JsonObject();
    for (CheckResult result : sheet.checks()) {
      SeatResult seat = result.finding().seat();
      if (seat != null && seat.refutation() != null) {
        refutations.put(
            result.check().name(), Proving.describe(seat, sheet.assignment().board(), false));
      }
    }
    return MarkSheetJson.addTo(new JsonObject().put("refutations", refutations), sheet);
  }

  Program program(ProgramFiles files) {
    Program program = marker == null ? files.program() : marker.program(files.main(), files);
    Limits limits = program.limits();
    return program.withLimits(
        new Limits(limits.inferences(), Math.min(limits.memoryBytes(), MOST_MEMORY)));
  }

  /**
   * The player, which is loaded once for as long as its text stays the same.
   *
   * @throws dev.tactic.players.NoPlayer if a program has none
   */
  Player player(Contender contender) {
    Player player = loaded.get(contender);
    if (player == null) {
      loaded.keySet().removeIf(earlier -> earlier.who().equals(contender.who()));
      player =
          contender.who().equals(EDITOR)
              ? Players.load(program(contender.files()))
              : builtIn(contender.who());
      loaded.put(contender, player);
    }
    return player;
  }

  private Player builtIn(String name) {
    Player player = Players.builtIn(name).orElseThrow();
    return marker == null ? player : new SealedPlayer(player);
  }

  /**
   * The files that a player's locations point into. None for a player without rules, and on a
   * course's page none for a built-in one, which would be a solution.
   */
  List<JsonObject> rules(Contender contender, Board board) {
    if (!contender.who().equals(EDITOR)) {
      return player(contender).source(board).stream()
          .map(text -> ProgramFiles.describe(text).put("role", "example"))
          .toList();
    }
    List<JsonObject> files = new ArrayList<>(contender.files().toJson());
    handouts.forEach(file -> files.add(ProgramFiles.describe(file).put("role", "handout")));
    return files;
  }
}
