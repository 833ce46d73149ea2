package dev.tactic.analysis;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game that shows a fault: the shortest, and of those the one with the lowest cells.
 *
 * @param game its cells; after an illegal move, no move or an error, those that led there
 * @param unavoidable whether perfect play fails the goal too; null past the solver's budget, and
 *     for a verdict other than {@code loses} and {@code misses-win}
 * @param mistake the seat's first move in it that gave up the value; null if there is none, or past
 *     the solver's budget
 * @param luck what the program's random calls had to do for this game; null if any outcome will do
 * @param piece the piece that a {@code rows} program played, {@code 1} or {@code 0}
 * @param start where the program was played through its own game, the goal that begins it
 * @param typed where the program was played through its own game, the lines that reproduce this one
 * @param blunder in a lost game, the move after which it could not be saved; null where {@code
 *     mistake} is
 */
public record Refutation(
    List<Integer> game,
    @Nullable Boolean unavoidable,
    @Nullable Mistake mistake,
    @Nullable String luck,
    @Nullable String piece,
    @Nullable String start,
    @Nullable List<String> typed,
    @Nullable Blunder blunder,
    Diagnosis diagnosis) {
  Refutation with(Diagnosis fuller) {
    return new Refutation(game, unavoidable, mistake, luck, piece, start, typed, blunder, fuller);
  }
}
