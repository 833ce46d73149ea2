package dev.tactic.views.text;

import dev.tactic.analysis.Rating;
import dev.tactic.game.Board;
import dev.tactic.game.text.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Ratings as tables, for a person. */
public final class RatingText {
  private RatingText() {}

  /** A table for each player; and where there are several, their order by the games among them. */
  public static List<StyledLine> of(Board board, List<Rating> ratings) {
    List<StyledLine> lines = new ArrayList<>();
    for (Rating rating : ratings) {
      Long cost = rating.inferencesPerMove();
      lines.add(
          StyledLine.of(Style.STRONG, rating.player())
              .add(
                  " on "
                      + board
                      + (cost == null
                          ? ""
                          : ": " + Numbers.counted(cost, "inference") + " a move")));
      lines.addAll(table("against", rating.opponents()));
      rating.notes().forEach(note -> lines.add(StyledLine.of(Style.DOUBT, "  " + note)));
      lines.add(new StyledLine());
    }
    if (ratings.size() > 1) {
      lines.add(StyledLine.of(Style.STRONG, "Against each other:"));
      lines.addAll(
          table(
              "player",
              ratings.stream()
                  .map(rating -> total(rating, ratings.size() - 1))
                  .sorted(Comparator.comparingDouble(score -> -score.share()))
                  .toList()));
    }
    return lines;
  }

  /** The sum of the last scores, which are those against the other players. */
  private static Rating.Score total(Rating rating, int others) {
    return rating.opponents().stream()
        .skip(rating.opponents().size() - others)
        .reduce(
            new Rating.Score(rating.player(), 0, 0, 0, 0),
            (sum, score) ->
                new Rating.Score(
                    sum.name(),
                    sum.wins() + score.wins(),
                    sum.draws() + score.draws(),
                    sum.losses() + score.losses(),
                    0));
  }

  private static List<StyledLine> table(String heading, List<Rating.Score> scores) {
    int width =
        2
            + scores.stream()
                .mapToInt(score -> score.name().length())
                .reduce(heading.length(), Math::max);
    List<StyledLine> lines = new ArrayList<>();
    lines.add(
        StyledLine.of(Style.FAINT, "  " + heading)
            .padTo(width)
            .add(Style.FAINT, figures("wins", "draws", "losses", "score")));
    for (Rating.Score score : scores) {
      lines.add(
          StyledLine.of("  " + score.name())
              .padTo(width)
              .add(
                  figures(
                      score.wins(),
                      score.draws(),
                      score.losses(),
                      score.games() == 0 ? "-" : Math.round(100 * score.share()) + "%")));
    }
    return lines;
  }

  private static String figures(Object... figures) {
    return Stream.of(figures)
        .map(figure -> " ".repeat(Math.max(1, 8 - figure.toString().length())) + figure)
        .collect(Collectors.joining());
  }
}
