package dev.tactic.grading.judge;

import dev.tactic.analysis.Report;
import dev.tactic.analysis.SeatResult;
import dev.tactic.analysis.Verdict;
import dev.tactic.analysis.assignment.LoadedSubmission;
import dev.tactic.analysis.assignment.MarkSheet;
import dev.tactic.grading.intake.Student;
import dev.tactic.players.PlayerEntry;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Source;
import dev.tactic.views.text.Listings;
import java.math.BigDecimal;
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
 * @param advice for the teacher alone, what may help with the review
 */
public record Judgement(
    Student student,
    String file,
    Outcome outcome,
    List<Source> sources,
    Listings listings,
    List<String> concerns,
    List<String> remarks,
    List<String> advice) {

  /**
   * What a submission's player came to.
   *
   * @param unjudged why there is no player to speak of, if there is none
   * @param reports a verification for each goal
   * @param score null where the teacher has to decide
   * @param earnedSoFar what the decided parts have earned
   */
  public record Outcome(
      @Nullable Unjudged unjudged,
      @Nullable PlayerEntry entry,
      List<Diagnostic> diagnostics,
      List<Report> reports,
      List<ScoredPart> parts,
      @Nullable BigDecimal score,
      BigDecimal earnedSoFar) {

    static Outcome without(Unjudged unjudged, List<Diagnostic> diagnostics) {
      return new Outcome(unjudged, null, diagnostics, List.of(), List.of(), null, BigDecimal.ZERO);
    }

    static Outcome of(Report report, Scoring scoring) {
      List<SeatResult> seats = report.seats();
      boolean scored =
          seats.stream().noneMatch(seat -> seat.verdict() == Verdict.UNDECIDED)
              && !seats.stream().allMatch(SeatResult::unavoidable);
      return new Outcome(
          null,
          report.entry(),
          report.diagnostics(),
          List.of(report),
          seats.stream().map(seat -> ScoredPart.of(seat, seats, scoring)).toList(),
          scored ? scoring.total(seats) : null,
          scoring.total(seats));
    }

    static Outcome of(MarkSheet sheet) {
      LoadedSubmission loaded = sheet.submission();
      return new Outcome(
          loaded.player() == null ? Unjudged.noPlayer(loaded.lack()) : null,
          sheet.entry(),
          sheet.diagnostics(),
          sheet.reports(),
          sheet.checks().stream().map(ScoredPart::of).toList(),
          sheet.score(),
          sheet.earnedSoFar());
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

  public Judgement withConcern(String concern) {
    List<String> more = Stream.concat(Stream.of(concern), concerns.stream()).toList();
    return new Judgement(student, file, outcome, sources, listings, more, remarks, advice);
  }

  /** The judgement of a submission that Tactic did not get to the end of. */
  public static Judgement unfinished(Student student, String cause) {
    Unjudged unjudged =
        new Unjudged(Verdict.UNDECIDED.toString(), "Tactic could not finish: " + cause);
    return new Judgement(
        student,
        "",
        Outcome.without(unjudged, List.of()),
        List.of(),
        new Listings(),
        List.of(),
        List.of(),
        List.of());
  }
}
