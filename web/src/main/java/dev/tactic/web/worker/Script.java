package dev.tactic.web.worker;

import dev.tactic.analysis.Refutation;
import dev.tactic.analysis.SeatResult;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.Decision;
import dev.tactic.players.finding.proposals.Proposal;
import dev.tactic.views.json.JsonObject;
import dev.tactic.views.text.Wording;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A refutation, with all that a person needs to replay it by hand.
 *
 * @param seat the program's
 * @param swapped whether it played the other of the homework's two pieces
 * @param typed for a program's own game, its starting goal and then the lines that were typed, each
 *     with a line end
 * @param lucky whether the game rests on what the program draws
 * @param tied whether the program may have taken any of the cells that tie
 */
record Script(
    Mark seat, List<Integer> game, boolean swapped, String typed, boolean lucky, boolean tied) {
  /** The refutation's move in this position, if play has not left it. */
  Optional<Integer> next(Position position) {
    int plies = position.plies();
    boolean follows =
        plies < game.size()
            && Position.after(position.board(), game.subList(0, plies)).equals(position);
    return follows ? Optional.of(game.get(plies)) : Optional.empty();
  }

  /** Whether a decision is that cell, or may be turned into it by a tie-break. */
  boolean allows(Decision decision, int cell) {
    return decision.cell() == cell || (tied && decision.choices().contains(cell));
  }

  /** Whether the refutation came this way through a game's menus. */
  boolean takes(Proposal.Way way) {
    List<String> lines = way.entry().typed(game, null);
    return lines != null && typed.startsWith(lines(way.start(), lines));
  }

  private static String lines(@Nullable String start, List<String> typed) {
    return start + "\n" + String.join("\n", typed) + "\n";
  }

  /** For a seat that is refuted by a game. */
  static JsonObject describe(SeatResult result, Refutation refutation, boolean allChoices) {
    String piece = refutation.piece();
    return new JsonObject()
        .put("seat", result.seat())
        .put("game", Wording.cells(refutation.game()).replace(" ", ""))
        .put("swapped", piece != null && piece.equals("1") != (result.seat() == Mark.X))
        .put(
            "typed",
            refutation.typed() == null ? "" : lines(refutation.start(), refutation.typed()))
        .put("lucky", refutation.luck() != null)
        .put("tied", allChoices);
  }
}
