package dev.tactic.web.worker;

import dev.tactic.game.Board;
import dev.tactic.game.Line;
import dev.tactic.game.Position;
import dev.tactic.players.Explanation;
import dev.tactic.players.Match;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.WhyNot;
import dev.tactic.views.game.ThreatChain;
import dev.tactic.views.json.JsonObject;
import dev.tactic.views.json.MoveJson;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/**
 * A move that a player made, for the Why panel.
 *
 * @param before the moves that came before it
 * @param files the player's files as they were when it moved
 */
record PastMove(Board board, List<Integer> before, Match.Moved move, List<JsonObject> files) {
  Position position() {
    return Position.after(board, before);
  }

  JsonObject explain() {
    JsonObject result =
        new JsonObject()
            .put("ply", move.ply())
            .put("cell", move.cell())
            .put("board", Roster.describe(board))
            .put("before", before)
            .put("free", position().legalCells())
            .put("files", files)
            .put("mind", move.mind() == null ? null : MindJson.of(move.mind()));
    try {
      Explanation grounds = Objects.requireNonNull(move.explanation()).get();
      String why = grounds.decision().why();
      return result
          .put("why", why)
          .put("cells", grounds.cells())
          .source(grounds.decision().source())
          .optional("threats", ThreatChain.listedIn(why, position()).map(PastMove::of).orElse(null))
          .putEach("proof", grounds.proof(), PastMove::of);
    } catch (MoveFailure failure) {
      return result
          .put("why", "The proof could not be recorded: " + failure.getMessage())
          .put("cells", List.of())
          .source(null)
          .put("proof", List.of());
    }
  }

  private static JsonObject of(ThreatChain chain) {
    return new JsonObject()
        .put("moves", chain.moves())
        .put("lines", chain.lines().stream().map(Line::cells).toList());
  }

  private static JsonObject of(Explanation.Step step) {
    return new JsonObject()
        .put("kind", step.kind().name().toLowerCase(Locale.ROOT))
        .put("goal", step.goal())
        .source(step.source())
        .put("cells", step.cells())
        .put("shortened", step.shortened())
        .putEach("children", step.children(), PastMove::of);
  }

  /** Asked of the beliefs, the state and the draws of this very move. */
  JsonObject whyNot(int cell) {
    try {
      return MoveJson.of(
          move.whyNot() == null
              ? WhyNot.of(position(), cell, Objects.requireNonNull(move.decision()))
              : move.whyNot().apply(cell));
    } catch (MoveFailure failure) {
      String summary = "That could not be worked out: " + failure.getMessage();
      return MoveJson.of(
          new WhyNot(
              cell,
              Objects.requireNonNull(move.decision()),
              summary,
              List.of(),
              List.of(),
              List.of()));
    }
  }
}
