package dev.tactic.analysis.search;

import dev.tactic.analysis.Firing;
import dev.tactic.analysis.Goal;
import dev.tactic.analysis.Mistake;
import dev.tactic.analysis.Refutation;
import dev.tactic.analysis.SeatResult;
import dev.tactic.analysis.Verdict;
import dev.tactic.game.Mark;
import dev.tactic.prolog.Caveat;
import dev.tactic.prolog.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields of a {@link SeatResult} under their names, to be set one by one. */
public final class ResultFields {
  private final Mark seat;
  private final Goal goal;
  private final Verdict verdict;

  long positions;
  @Nullable Refutation refutation;
  @Nullable String message;
  @Nullable Location source;
  long faults;
  List<Mistake> examples = List.of();
  List<Firing> firings = List.of();
  long sampledGames;
  @Nullable Double reliability;
  List<Caveat> caveats = List.of();

  ResultFields(Mark seat, Goal goal, Verdict verdict) {
    this.seat = seat;
    this.goal = goal;
    this.verdict = verdict;
  }

  /** The result for a seat that never got to move. */
  public static SeatResult unasked(Mark seat, Goal goal, String message, @Nullable Location at) {
    ResultFields fields = new ResultFields(seat, goal, Verdict.UNDECIDED);
    fields.message = message;
    fields.source = at;
    return fields.result();
  }

  SeatResult result() {
    return new SeatResult(
        seat,
        goal,
        verdict,
        positions,
        refutation,
        message,
        source,
        faults,
        List.copyOf(examples),
        List.copyOf(firings),
        sampledGames,
        reliability,
        List.copyOf(caveats));
  }
}
