package dev.tactic.analysis.assignment;

import dev.tactic.analysis.Report;
import dev.tactic.players.PlayerEntry;
import dev.tactic.prolog.Diagnostic;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One submission's mark, check by check in the assignment's order.
 *
 * @param submission the player that was found in it, or why there is none
 * @param reports the verifications behind the goals, one for each goal
 * @param doubts why a person should look at this mark before it stands, a sentence each
 */
public record MarkSheet(
    Assignment assignment,
    LoadedSubmission submission,
    List<CheckResult> checks,
    List<Report> reports,
    List<String> doubts) {

  /** Null where a check is undecided, or is marked by hand. */
  public @Nullable BigDecimal score() {
    return CheckResult.score(checks);
  }

  /** What the decided checks have earned. */
  public BigDecimal earnedSoFar() {
    return CheckResult.earnedSoFar(checks);
  }

  /** How it was played. A loss of its own game takes the place of the entry that was asked. */
  public @Nullable PlayerEntry entry() {
    return reports.isEmpty() ? submission.entry() : reports.get(0).entry();
  }

  public List<Diagnostic> diagnostics() {
    return submission.diagnostics();
  }

  /** 2 for an error in loading, 1 if a check fails, 3 if one is undecided, and else 0. */
  public int exitStatus() {
    if (diagnostics().stream().anyMatch(Diagnostic::isError)) {
      return 2;
    }
    return has(Finding.Status.FAILED) ? 1 : has(Finding.Status.UNDECIDED) ? 3 : 0;
  }

  public boolean has(Finding.Status status) {
    return checks.stream().anyMatch(check -> check.finding().status() == status);
  }
}
