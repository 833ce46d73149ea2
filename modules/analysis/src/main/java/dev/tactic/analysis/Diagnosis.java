package dev.tactic.analysis;

import dev.tactic.game.Line;
import dev.tactic.players.Clue;
import dev.tactic.players.WhyNot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What every view says of a refutation. The last four parts are empty unless {@link
 * Verifier#diagnose} was asked for. Only {@code mend} tells how to put the program right.
 *
 * @param marked the move to mark: under {@code never-loses} the one that lost, and else the first
 *     that gave up the value
 * @param move that move in a sentence, in the program's own notation
 * @param idea what went wrong in the game, as in "It did not block column 1."
 * @param lines the lines that the idea is about
 * @param clues where the cause may lie, the likeliest first
 * @param scores what a search made of each cell at the marked move, beside the true values
 * @param query the goal that shows the fault in SWI-Prolog, once the program is loaded
 * @param mend a small change that was tried, and that removed wrong moves
 */
public record Diagnosis(
    @Nullable Mistake marked,
    @Nullable String move,
    @Nullable String idea,
    List<Line> lines,
    List<Clue> clues,
    List<WhyNot.Score> scores,
    @Nullable String query,
    @Nullable Clue mend) {
  /** For a check that was not refuted by a game. */
  public static final Diagnosis NONE =
      new Diagnosis(null, null, null, List.of(), List.of(), List.of(), null, null);
}
