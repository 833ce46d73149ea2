package dev.tactic.web.worker;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.game.Refusal;
import dev.tactic.players.Manner;
import dev.tactic.players.Match;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.NoPlayer;
import dev.tactic.players.Player;
import dev.tactic.players.PlayerEntry;
import dev.tactic.players.SeededHost;
import dev.tactic.players.moves.MoveTracer;
import dev.tactic.prolog.Host;
import dev.tactic.views.game.Caption;
import dev.tactic.views.game.GameTable;
import dev.tactic.views.game.TraceLine;
import dev.tactic.views.json.JsonObject;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The game in the Play view. Every change answers with the whole state, for the page to draw.
 *
 * <p>It reads no clock, so the same calls always give the same game. The page relies on that to
 * take a game up again in a new worker, after a stop or a reload.
 */
final class GameSession {
  private static final String PERSON = "human";

  private final Roster roster;
  private final Board board;
  private final GameTable table;
  private final @Nullable Script script;
  private final Map<Mark, Player> seated = new EnumMap<>(Mark.class);
  private final Map<Mark, String> missingPlayers = new EnumMap<>(Mark.class);
  private final Map<Mark, String> guesses = new EnumMap<>(Mark.class);
  private final IdentityHashMap<Player, List<JsonObject>> files = new IdentityHashMap<>();

  /** The game's own time, which moves on to {@link #due} at each step. */
  private long now;

  private long due;

  /** The seats that have been given. Giving one again ends a replay. */
  private final List<Mark> given = new ArrayList<>();

  private @Nullable Reenactment replay;

  /**
   * Starts with a person in each seat.
   *
   * @param script a refutation to replay by hand; null for a free game
   */
  GameSession(Roster roster, Board board, long seed, @Nullable Script script) {
    this.roster = roster;
    this.board = board;
    table = new GameTable(board, Manner.PROMPT, seed);
    this.script = script;
  }

  JsonObject seat(Mark mark, Roster.Contender contender) {
    if (given.contains(mark) && replay != null) {
      replay.end();
    }
    missingPlayers.remove(mark);
    guesses.remove(mark);
    seated.remove(mark);
    try {
      table.seat(mark, contender.who().equals(PERSON) ? null : introduce(mark, contender));
    } catch (NoPlayer | MoveFailure | Refusal missing) {
      table.seat(mark, null);
      missingPlayers.put(mark, String.valueOf(missing.getMessage()));
    }
    given.add(mark);
    return state();
  }

  private Player introduce(Mark mark, Roster.Contender contender) {
    Player own = roster.player(contender);
    own.entry(board)
        .filter(
            way -> way.kind() == PlayerEntry.Kind.GAME || way.kind() == PlayerEntry.Kind.PREDICATE)
        .ifPresent(way -> guesses.put(mark, way.description()));
    Player player = own;
    if (script != null && script.seat() == mark && !given.contains(mark)) {
      replay = new Reenactment(own, script);
      player = replay;
    }
    files.put(player, roster.rules(contender, board));
    seated.put(mark, player);
    return player;
  }

  JsonObject adopt(Manner manner) {
    table.adopt(manner);
    return state();
  }

  /** Lets the player to move go on: up to its next pause, or through the whole move. */
  JsonObject step(boolean wholeMove) {
    if (!missingPlayers.isEmpty()) {
      return state();
    }
    now = due;
    return state(wholeMove ? table.match().stepOneMove(now) : table.match().step(now));
  }

  JsonObject play(int cell) {
    if (board.contains(cell)) {
      table.click(cell);
    }
    return state();
  }

  JsonObject undo() {
    table.match().undo();
    return state();
  }

  /** The player's move on a line of the trace, unless it has been taken back. */
  Optional<PastMove> pastMove(int serial) {
    for (TraceLine line : table.trace()) {
      if (line.serial() == serial && line.move() != null && line.player() != null) {
        List<Integer> before = table.match().moves().subList(0, line.move().ply() - 1);
        return Optional.of(
            new PastMove(board, before, line.move(), files.getOrDefault(line.player(), List.of())));
      }
    }
    return Optional.empty();
  }

  /** The files of the player to move, for the debugger. */
  JsonObject filesToMove() {
    return new JsonObject().put("files", files.getOrDefault(toMove(), List.of()));
  }

  /**
   * Shows a stepper a move on the trace. With a serial below 0 it is the move that the player to
   * move has not made, asked of a fresh seat.
   */
  JsonObject debug(int serial, Stepper stepper) {
    Optional<Match.Moved> made = pastMove(serial).map(PastMove::move);
    Player player = toMove();
    String ending = "It has come to no legal move.";
    if (made.isPresent()) {
      Optional.ofNullable(made.get().replay()).ifPresent(move -> MoveTracer.trace(move, stepper));
      ending = "It plays cell " + made.get().cell() + ".";
    } else if (player != null) {
      Position position = table.match().position();
      Host host = new SeededHost(0);
      if (MoveTracer.trace(player.seat(board, position.toMove(), host), position, host, stepper)) {
        ending = "This time it has come to a move.";
      }
    }
    return new JsonObject().put("kind", "answer").put("text", ending);
  }

  private boolean hasRulesToMove() {
    Player player = toMove();
    return player != null
        && player.offers(board, table.match().position().toMove())
        && !files.getOrDefault(player, List.of()).isEmpty();
  }

  private @Nullable Mark misseated() {
    for (Map.Entry<Mark, Player> seat : seated.entrySet()) {
      Mark mark = seat.getKey();
      if (!seat.getValue().offers(board, mark) && seat.getValue().offers(board, mark.opponent())) {
        return mark;
      }
    }
    return null;
  }

  private @Nullable Player toMove() {
    return seated.get(table.match().position().toMove());
  }

  JsonObject state() {
    return state(table.match().status(now));
  }

  private JsonObject state(Match.Status status) {
    Match match = table.match();
    Caption caption = table.caption(status);
    String phase = phase(status);
    for (Map.Entry<Mark, String> missing : missingPlayers.entrySet()) {
      caption = new Caption(Caption.side(missing.getKey()) + " has no player", missing.getValue());
      phase = "fault";
    }
    due = status instanceof Match.Thinking thinking ? Math.max(now, thinking.untilMillis()) : now;
    return new JsonObject()
        .put("board", Roster.describe(board))
        .put("moves", match.moves())
        .put("toMove", match.position().toMove())
        .put("phase", phase)
        .put("wait", due - now)
        .put("headline", caption.headline())
        .put("note", caption.note())
        .put("remarks", remarks())
        .put("winningLine", status instanceof Match.Over over ? over.line() : List.of())
        .put("hasRules", hasRulesToMove())
        .optional("misseated", misseated())
        .put("canUndo", match.canUndo())
        .put(
            "guide",
            phase.equals("person") && replay != null
                ? replay.next(match.position()).orElse(null)
                : null)
        .put("minds", new JsonObject().put("x", mind(Mark.X)).put("o", mind(Mark.O)))
        .putEach("trace", table.trace(), GameSession::describe);
  }

  /** How the way into a seated program was found, and the caveats so far. */
  private List<String> remarks() {
    List<String> all = new ArrayList<>();
    for (Mark mark : Mark.values()) {
      Optional.ofNullable(guesses.get(mark)).ifPresent(all::add);
      for (var caveat : table.match().caveats(mark)) {
        String place = caveat.source() == null ? "" : " (" + caveat.source().fileAndLine() + ")";
        all.add("Caveat: " + caveat.message() + place);
      }
    }
    return all.stream().distinct().toList();
  }

  private @Nullable JsonObject mind(Mark mark) {
    return table.match().mindState(mark).map(MindJson::of).orElse(null);
  }

  private static String phase(Match.Status status) {
    if (status instanceof Match.AwaitsPerson) {
      return "person";
    } else if (status instanceof Match.Thinking) {
      return "thinking";
    }
    return status instanceof Match.Over ? "over" : "fault";
  }

  private static JsonObject describe(TraceLine line) {
    Match.Moved move = line.move();
    return new JsonObject()
        .put("serial", line.serial())
        .put("mark", line.mark())
        .put("text", line.text())
        .put("ply", move == null ? null : move.ply())
        .put("explained", move != null && move.explanation() != null);
  }
}
