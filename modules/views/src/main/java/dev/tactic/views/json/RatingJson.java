package dev.tactic.views.json;

import dev.tactic.analysis.Rating;

/** A player's rating, for a script. */
public final class RatingJson {
  private RatingJson() {}

  public static JsonObject of(Rating rating) {
    return new JsonObject()
        .put("player", rating.player())
        .putEach("opponents", rating.opponents(), RatingJson::of)
        .put("inferences_per_move", rating.inferencesPerMove())
        .put("notes", rating.notes());
  }

  private static JsonObject of(Rating.Score score) {
    return new JsonObject()
        .put("name", score.name())
        .put("wins", score.wins())
        .put("draws", score.draws())
        .put("losses", score.losses())
        .put("unplayed", score.unplayed());
  }
}
