package dev.tactic.views.json;

import dev.tactic.game.Position;
import dev.tactic.players.Clue;
import dev.tactic.players.Decision;
import dev.tactic.players.Explanation;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.WhyNot;
import dev.tactic.views.text.MoveText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A move and its grounds, for a script. */
public final class MoveJson {
  private MoveJson() {}

  public static JsonObject of(
      Position position,
      Decision decision,
      @Nullable Explanation explanation,
      @Nullable WhyNot whyNot) {
    JsonObject json =
        new JsonObject()
            .put("position", position)
            .put("cell", decision.cell())
            .put("row", position.board().row(decision.cell()))
            .put("col", position.board().col(decision.cell()))
            .put("why", decision.why())
            .put("choices", decision.choices());
    if (explanation != null) {
      json.put("cells", explanation.cells()).put("proof", proof(explanation));
    }
    return json.optional("why_not", whyNot == null ? null : of(whyNot));
  }

  public static JsonObject failure(Position position, MoveFailure failure) {
    return withFailure(new JsonObject().put("position", position).put("cell", null), failure);
  }

  public static JsonObject withFailure(JsonObject json, MoveFailure failure) {
    return json.put("verdict", MoveText.verdict(failure)).put("message", failure.getMessage());
  }

  /** Always one root. A player without rules has only its reason to give. */
  private static JsonObject proof(Explanation explanation) {
    List<JsonObject> roots = explanation.proof().stream().map(MoveJson::of).toList();
    Decision decision = explanation.decision();
    return roots.size() == 1
        ? roots.get(0)
        : new JsonObject()
            .put("goal", decision.why())
            .source(decision.source())
            .put("children", roots);
  }

  private static JsonObject of(Explanation.Step step) {
    return new JsonObject()
        .put("goal", step.goal())
        .source(step.source())
        .put("children", step.children().stream().map(MoveJson::of).toList())
        .optional("shortened", step.shortened() ? true : null);
  }

  public static JsonObject of(WhyNot whyNot) {
    return new JsonObject()
        .put("cell", whyNot.cell())
        .put("summary", whyNot.summary())
        .putEach("candidates", whyNot.candidates(), MoveJson::of)
        .putEach("nearest", whyNot.nearest(), MoveJson::of)
        .putEach("scores", whyNot.scores(), MoveJson::of);
  }

  private static JsonObject of(WhyNot.Candidate candidate) {
    return new JsonObject()
        .put("name", candidate.name())
        .source(candidate.source())
        .put("allows", candidate.allows())
        .put("finding", candidate.finding())
        .putEach("clues", candidate.clues(), MoveJson::of);
  }

  public static JsonObject of(Clue clue) {
    return new JsonObject()
        .put("text", clue.text())
        .source(clue.source())
        .put("kind", clue.kind())
        .put("board", clue.board());
  }

  static JsonObject of(WhyNot.Score score) {
    return new JsonObject()
        .put("cell", score.cell())
        .put("score", score.score())
        .put("value", score.value());
  }
}
