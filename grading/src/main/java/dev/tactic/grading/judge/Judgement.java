package dev.tactic.grading.judge;

import dev.tactic.analysis.Report;
import dev.tactic.analysis.SeatResult;
import dev.tactic.grading.intake.Student;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.views.text.Listings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that was found about one submission.
 *
 * @param file the file that was judged; empty where there was none
 * @param concerns what the teacher should look at, apart from verdicts and load errors
 * @param remarks what is only good to know
 */
public record Judgement(
    Student student,
    String file,
    Outcome outcome,
    List<Diagnostic> diagnostics,
    List<String> concerns,
    List<String> remarks) {

  /** How far judging got. */
  public sealed interface Outcome {}

  /** A player was found, and each seat has a verdict. */
  public record Verified(Report report, Listings listings) implements Outcome {}

  /**
   * There is no verdict.
   *
   * @param label {@code no-player}, or {@code undecided} where Tactic itself failed
   */
  public record Unjudged(String label, String reason) implements Outcome {
    public static final String NO_PLAYER = "no-player";
  }

  /** None where there is no verdict. */
  public List<SeatResult> seats() {
    return outcome instanceof Verified verified ? verified.report().seats() : List.of();
  }

  /** Why there is no verdict, if there is none. */
  public @Nullable Unjudged unjudged() {
    return outcome instanceof Unjudged unjudged ? unjudged : null;
  }

  public List<Diagnostic> loadErrors() {
    return diagnostics.stream()
        .filter(found -> found.severity() == Diagnostic.Severity.ERROR)
        .toList();
  }
}
