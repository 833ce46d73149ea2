package dev.tactic.analysis.assignment;

import dev.tactic.analysis.Monitor;
import dev.tactic.analysis.Rating;
import dev.tactic.analysis.Tournament;
import dev.tactic.game.Board;
import dev.tactic.players.Player;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tries {@code beats/1}, by the very games that {@code rate} plays against that opponent. */
final class SeriesTrial {
  private SeriesTrial() {}

  static Finding finding(Board board, Player player, Requirement.Beats asked, Monitor monitor) {
    Rating rating =
        new Tournament(board)
            .ladder(List.of(asked.plies()))
            .watch(status -> {}, monitor::cancelled)
            .rate(List.of(player))
            .get(0);
    Rating.Score score = rating.opponents().get(0);
    String message =
        Stream.concat(
                Stream.of(
                    "Against "
                        + score.name()
                        + " it wins "
                        + score.wins()
                        + ", draws "
                        + score.draws()
                        + " and loses "
                        + score.losses()
                        + " of "
                        + Tournament.USUAL_GAMES
                        + " games"),
                rating.notes().stream())
            .map(Finding::sentence)
            .collect(Collectors.joining(" "));
    // Games that were not played leave it open only if they could tip it.
    int halves = 2 * score.wins() + score.draws();
    if (halves > Tournament.USUAL_GAMES) {
      return Finding.passed(message);
    }
    return halves + 2 * score.unplayed() > Tournament.USUAL_GAMES
        ? Finding.undecided(message, null)
        : new Finding(Finding.Status.FAILED, message, score.share(), null, null, null);
  }
}
