package dev.tactic.web.worker;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.Manner;
import dev.tactic.players.Match;
import dev.tactic.players.NoPlayer;
import dev.tactic.players.Player;
import dev.tactic.views.game.Caption;
import dev.tactic.views.game.GameTable;
import dev.tactic.views.game.TraceLine;
import dev.tactic.views.json.JsonObject;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The game in the Play view. Every change answers with the whole state, for the page to draw. */
final class GameSession {
  private static final String PERSON = "human";

  private final Roster roster;
  private final Map<Mark, String> missingPlayers = new EnumMap<>(Mark.class);
  private GameTable table = new GameTable(Board.square(3), Manner.PROMPT, 0);
  private Script script = new Script(List.of());

  GameSession(Roster roster) {
    this.roster = roster;
  }

  /**
   * Starts with a person in each seat.
   *
   * @param opening moves that are already made, in a game that goes on after a stop
   * @param replayed a game to replay by hand; empty for a free game
   */
  JsonObject start(Board board, long seed, List<Integer> opening, List<Integer> replayed) {
    table = new GameTable(board, Manner.PROMPT, seed);
    script = new Script(replayed);
    missingPlayers.clear();
    opening.forEach(table.match()::play);
    return state();
  }

  JsonObject seat(Mark mark, String who) {
    missingPlayers.remove(mark);
    Player player = null;
    try {
      player = who.equals(PERSON) ? null : script.direct(roster.player(who));
    } catch (NoPlayer missing) {
      missingPlayers.put(mark, missing.getMessage());
    }
    table.seat(mark, player);
    return state();
  }

  JsonObject adopt(Manner manner) {
    table.match().adopt(manner);
    return state();
  }

  JsonObject step() {
    return missingPlayers.isEmpty() ? state(table.match().step(now())) : state();
  }

  JsonObject play(int cell) {
    table.click(cell);
    return state();
  }

  JsonObject undo() {
    table.match().undo();
    return state();
  }

  /** A player's move, unless it has been taken back. */
  Optional<PastMove> pastMove(int ply) {
    Match match = table.match();
    for (TraceLine line : table.trace()) {
      if (line.move() != null && line.move().ply() == ply && line.player() != null) {
        List<Integer> before = match.moves().subList(0, ply - 1);
        Position position = Position.after(match.position().board(), before);
        return Optional.of(new PastMove(position, line.move(), line.player()));
      }
    }
    return Optional.empty();
  }

  private JsonObject state() {
    return state(table.match().status(now()));
  }

  private JsonObject state(Match.Status status) {
    Match match = table.match();
    Caption caption = table.caption(status);
    String phase = phase(status);
    for (Map.Entry<Mark, String> missing : missingPlayers.entrySet()) {
      caption = new Caption(Caption.side(missing.getKey()) + " has no player", missing.getValue());
      phase = "fault";
    }
    long wait = status instanceof Match.Thinking thinking ? thinking.untilMillis() - now() : 0;
    return new JsonObject()
        .put("size", match.position().board().rows())
        .put("moves", match.moves())
        .put("toMove", match.position().toMove())
        .put("phase", phase)
        .put("wait", Math.max(0, wait))
        .put("headline", caption.headline())
        .put("note", caption.note())
        .put("winningLine", status instanceof Match.Over over ? over.line() : List.of())
        .put("canUndo", match.canUndo())
        .put("guide", phase.equals("person") ? script.next(match.position()).orElse(null) : null)
        .putEach("trace", table.trace(), GameSession::describe);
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

  private static long now() {
    return System.nanoTime() / 1_000_000;
  }
}
