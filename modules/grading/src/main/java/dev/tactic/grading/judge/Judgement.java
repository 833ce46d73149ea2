package dev.tactic.grading.judge;

import dev.tactic.analysis.Report;
import dev.tactic.analysis.SeatResult;
import dev.tactic.analysis.Verdict;
import dev.tactic.analysis.assignment.CheckResult;
import dev.tactic.analysis.assignment.LoadedSubmission;
import dev.tactic.analysis.assignment.MarkSheet;
import dev.tactic.grading.intake.Student;
import dev.tactic.players.PlayerEntry;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Source;
import dev.tactic.views.text.Listings;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that was found about one submission.
 *
 * @param file the file that was judged; empty where there was none
 * @param sources the student's own files that were loaded
 * @param concerns what the teacher should look at, apart from verdicts and load errors
 * @param remarks what is only good to know
 * @param forTheTeacher the same as the concerns, but the student is not told
 * @param lookups the files that it asked for; null where another try may end otherwise
 */
public record Judgement(
    Student student,
    String file,
    Outcome outcome,
    List<Source> sources,
    Listings listings,
    List<String> concerns,
    List<String> remarks,
    List<String> forTheTeacher,
    @Nullable List<Lookup> lookups) {
  /**
   * What a submission's player came to.
   *
   * @param unjudged why there is no player to speak of, if there is none
   * @param reports a verification for each goal
   * @param checks all of the assignment's, in its order
   */
  public record Outcome(
      @Nullable Unjudged unjudged,
      @Nullable PlayerEntry entry,
      List<Diagnostic> diagnostics,
      List<Report> reports,
      List<CheckResult> checks) {
    static Outcome without(Unjudged unjudged, Task task) {
      return new Outcome(
          unjudged,
          null,
          List.of(),
          List.of(),
          task.assignment().checks().stream()
              .map(check -> CheckResult.untried(check, unjudged.reason()))
              .toList());
    }

    static Outcome of(MarkSheet sheet) {
      LoadedSubmission loaded = sheet.submission();
      return new Outcome(
          loaded.player() == null ? Unjudged.noPlayer(loaded.lack()) : null,
          sheet.entry(),
          sheet.diagnostics(),
          sheet.reports(),
          sheet.checks());
    }

    /** The seats' verdicts, goal by goal. */
    public List<SeatResult> seats() {
      return reports.stream().flatMap(report -> report.seats().stream()).toList();
    }

    public List<Diagnostic> loadErrors() {
      return diagnostics.stream().filter(Diagnostic::isError).toList();
    }

    /** How it was played, where Tactic had to find that out; else empty. */
    public String guess() {
      return entry != null
              && (entry.kind() == PlayerEntry.Kind.GAME
                  || entry.kind() == PlayerEntry.Kind.PREDICATE)
          ? entry.description()
          : "";
    }
  }

  /**
   * There is no verdict.
   *
   * @param label {@code no-player}, or {@code undecided} where Tactic itself failed
   */
  public record Unjudged(String label, String reason) {
    static final String NO_PLAYER = "no-player";

    static Unjudged noPlayer(String reason) {
      return new Unjudged(NO_PLAYER, reason.replaceFirst("^no player", "No player"));
    }
  }

  /**
   * A file that a submission asked for.
   *
   * @param from the path of the file that asked
   * @param found a digest of the answer
   */
  public record Lookup(String name, @Nullable String from, String found) {}

  public Judgement withConcern(String concern) {
    List<String> more = Stream.concat(Stream.of(concern), concerns.stream()).toList();
    return new Judgement(
        student, file, outcome, sources, listings, more, remarks, forTheTeacher, lookups);
  }

  /** The judgement of a submission that Tactic did not get to the end of. */
  public static Judgement unfinished(Student student, Task task, String cause) {
    Unjudged unjudged =
        new Unjudged(Verdict.UNDECIDED.toString(), "Tactic could not finish: " + cause);
    return new Judgement(
        student,
        "",
        Outcome.without(unjudged, task),
        List.of(),
        new Listings(),
        List.of(),
        List.of(),
        List.of(),
        null);
  }
}
