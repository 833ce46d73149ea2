package dev.tactic.analysis;

import dev.tactic.game.Mark;
import dev.tactic.prolog.Caveat;
import dev.tactic.prolog.Location;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What was found about one seat.
 *
 * @param positions the distinct boards at which its move was needed, as far as the search went
 * @param refutation given with every verdict but {@code proved} and {@code undecided}
 * @param message the cause and place of an illegal move, no move, an error or {@code undecided}
 * @param source the line of the program that the message is about
 * @param faults for {@code suboptimal}, the number of positions that were misplayed
 * @param examples the first few of those
 * @param firings each plan or top-level clause, in the program's order
 * @param sampledGames where chance could not be enumerated, the games that were tried; else 0
 * @param reliability if asked for, and the seat is refuted: the share, from 0 to below 1, of the
 *     positions it reaches without a mistake in which it makes none
 * @param caveats the known differences from SWI-Prolog that the search met
 * @param alone the predicate that stands for a program whose front end is out of reach, such as a
 *     window
 * @param lapses with gravity, the wins and blocks that it missed in steered games
 */
public record SeatResult(
    Mark seat,
    Goal goal,
    Verdict verdict,
    long positions,
    @Nullable Refutation refutation,
    @Nullable String message,
    @Nullable Location source,
    long faults,
    List<Mistake> examples,
    List<Firing> firings,
    long sampledGames,
    @Nullable Double reliability,
    List<Caveat> caveats,
    @Nullable String alone,
    List<Lapse> lapses) {

  /** The result for a seat that never got to move. */
  public static SeatResult undecided(Mark seat, Goal goal, String message, @Nullable Location at) {
    return new SeatResult(
        seat,
        goal,
        Verdict.UNDECIDED,
        0,
        null,
        message,
        at,
        0,
        List.of(),
        List.of(),
        0,
        null,
        List.of(),
        null,
        List.of());
  }

  /** The same result, as that of a predicate which stands for the program. */
  public SeatResult through(String predicate) {
    return with(refutation, predicate);
  }

  /** The same refuted result, with more said of it. */
  public SeatResult with(Diagnosis diagnosis) {
    return with(Objects.requireNonNull(refutation).with(diagnosis), alone);
  }

  private SeatResult with(@Nullable Refutation game, @Nullable String predicate) {
    return new SeatResult(
        seat,
        goal,
        verdict,
        positions,
        game,
        message,
        source,
        faults,
        examples,
        firings,
        sampledGames,
        reliability,
        caveats,
        predicate,
        lapses);
  }

  /** The same verdict, with more to say. */
  public SeatResult with(@Nullable String words, List<Lapse> found) {
    return new SeatResult(
        seat,
        goal,
        verdict,
        positions,
        refutation,
        words,
        source,
        faults,
        examples,
        firings,
        sampledGames,
        reliability,
        caveats,
        alone,
        found);
  }

  public boolean proved() {
    return verdict == Verdict.PROVED;
  }

  /** Whether it fails a goal that perfect play fails too, and has no other fault. */
  public boolean unavoidable() {
    return refutation != null && Boolean.TRUE.equals(refutation.unavoidable());
  }

  /** Whether the verdict counts against the player. */
  public boolean refuted() {
    return refutation != null && !unavoidable();
  }

  /** The verdict in one line, without the seat, such as {@code loses in 7 plies}. */
  public String headline() {
    return VerdictSentences.headline(this);
  }

  /** What else there is to say, a sentence each: the cause, the mistake, luck, the piece. */
  public List<String> details() {
    return VerdictSentences.details(this);
  }
}
