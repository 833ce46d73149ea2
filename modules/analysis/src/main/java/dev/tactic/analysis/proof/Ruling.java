package dev.tactic.analysis.proof;

import dev.tactic.analysis.Verdict;
import dev.tactic.players.MoveFailure;
import dev.tactic.prolog.Caveat;
import dev.tactic.prolog.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the walks of one seat have established. It names no cause and no mistake.
 *
 * @param finding the game that shows the fault
 * @param message why it is undecided, or how the search for faults fell short
 * @param limit the failure that left it undecided, at the turn {@code stoppedAt}
 * @param firings for each plan or clause that can choose, how often it did
 * @param faults for {@code suboptimal}, how many positions were misplayed
 * @param examples the first few of those
 * @param retrace null for a seat that never got to move
 */
public record Ruling(
    Verdict verdict,
    @Nullable Counterexample finding,
    @Nullable String message,
    @Nullable Location at,
    @Nullable MoveFailure limit,
    @Nullable Turn stoppedAt,
    long positions,
    long sampledGames,
    List<Long> firings,
    long faults,
    List<Turn> examples,
    @Nullable Double reliability,
    List<Caveat> caveats,
    @Nullable Retrace retrace) {
  static Ruling unasked(EarlyStop stop) {
    return new Ruling(
        Verdict.UNDECIDED,
        null,
        stop.message(),
        stop.at(),
        null,
        null,
        0,
        0,
        List.of(),
        0,
        List.of(),
        null,
        List.of(),
        null);
  }
}
