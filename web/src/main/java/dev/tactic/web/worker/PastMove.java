package dev.tactic.web.worker;

import dev.tactic.game.Position;
import dev.tactic.players.Explanation;
import dev.tactic.players.Match;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.Player;
import dev.tactic.players.SeededHost;
import dev.tactic.players.WhyNot;
import dev.tactic.prolog.Source;
import dev.tactic.views.json.JsonObject;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A move that a player made in a position, for the Why panel. */
record PastMove(Position position, Match.Moved move, Player player) {
  JsonObject explain() {
    Source source = player.source(position.board()).orElse(null);
    JsonObject result =
        new JsonObject()
            .put("ply", move.ply())
            .put("cell", move.cell())
            .put("free", position.freeCells())
            .put("source", source == null ? null : Roster.describe(source));
    try {
      Explanation grounds = Objects.requireNonNull(move.explanation()).get();
      return result
          .put("why", grounds.decision().why())
          .put("cells", grounds.cells())
          .put("line", Roster.lineIn(source, grounds.decision().source()))
          .putEach("proof", grounds.proof(), step -> describe(step, source));
    } catch (MoveFailure failure) {
      return result
          .put("why", "The proof could not be recorded: " + failure.getMessage())
          .put("cells", List.of())
          .put("line", null)
          .put("proof", List.of());
    }
  }

  private static JsonObject describe(Explanation.Step step, @Nullable Source source) {
    return new JsonObject()
        .put("kind", step.kind().name().toLowerCase(Locale.ROOT))
        .put("goal", step.goal())
        .put("line", Roster.lineIn(source, step.source()))
        .put("cells", step.cells())
        .put("shortened", step.shortened())
        .putEach("children", step.children(), child -> describe(child, source));
  }

  JsonObject whyNot(int cell) {
    StringBuilder text = new StringBuilder();
    try {
      WhyNot answer =
          player.seat(position.board(), move.mark(), new SeededHost(0)).whyNot(position, cell);
      if (answer.decision().cell() != move.cell()) {
        text.append("Chance or earlier moves decided that move. Asked afresh:\n");
      }
      text.append(answer.summary());
      for (WhyNot.Candidate candidate : answer.candidates()) {
        text.append("\n• ").append(candidate.name()).append(": ").append(candidate.finding());
      }
    } catch (MoveFailure failure) {
      text.append("Asked afresh, it has no move: ").append(failure.getMessage());
    }
    return new JsonObject().put("text", text);
  }
}
