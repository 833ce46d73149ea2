package dev.tactic.grading.report;

import dev.tactic.analysis.Diagnosis;
import dev.tactic.analysis.Mistake;
import dev.tactic.analysis.Refutation;
import dev.tactic.analysis.SeatResult;
import dev.tactic.analysis.assignment.CheckResult;
import dev.tactic.analysis.assignment.Credit;
import dev.tactic.analysis.assignment.Finding;
import dev.tactic.grading.gradebook.ClassRow;
import dev.tactic.grading.gradebook.StudentEntry;
import dev.tactic.grading.judge.Grade;
import dev.tactic.grading.judge.Judgement;
import dev.tactic.grading.judge.Standing;
import dev.tactic.grading.judge.TaskOutline;
import dev.tactic.players.Clue;
import dev.tactic.prolog.Location;
import dev.tactic.views.text.Listings;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The page that is handed back to one student. It is made from that student's results alone, and
 * says where to look but never what to write.
 */
public final class StudentPage {
  /** A student's text is escaped, so only the templates can have written these. */
  private static final Pattern SCORE = Pattern.compile("(?s)<p class=\"score\">.*?</p>");

  private static final Pattern REVIEW =
      Pattern.compile("(?s)(?<=</header>\n)(<section id=\"review\".*?</section>\n)?");

  private static final Pattern SUMS = Pattern.compile("(?s)<table class=\"sums\">.*?</table>");

  record Pointer(String place, List<Phrase> words, List<BoardPicture> pictures) {}

  record Example(BoardPicture picture, String sentence) {}

  record Sum(
      String title,
      String standing,
      String earned,
      String points,
      boolean starterPasses,
      boolean set) {}

  private StudentPage() {}

  public static String of(Judgement judgement, Grade grade, TaskOutline task) {
    Judgement.Outcome outcome = judgement.outcome();
    Map<String, Object> values = new HashMap<>();
    values.put("student", grade.student());
    values.put("file", grade.file());
    values.put("task", task);
    values.put("score", text(grade.score()));
    values.put("points", Credit.text(task.points()));
    values.put(
        "played", Phrase.sentence(outcome.entry() == null ? "" : outcome.entry().description()));
    values.put(
        "unjudged", Phrase.sentence(outcome.unjudged() == null ? "" : outcome.unjudged().reason()));
    values.put("loadError", Phrase.sentence(Objects.toString(grade.loadError(), "")));
    values.put("sums", sums(new ClassRow(new StudentEntry(grade, "", "", 0, null), null), task));
    values.put(
        "sections",
        outcome.checks().stream()
            .filter(part -> !part.check().byHand() && !(task.hasAssignmentFile() && part.passed()))
            .filter(
                part ->
                    outcome.unjudged() == null
                        || part.finding().status() != Finding.Status.UNDECIDED)
            .map(part -> section(part, judgement.listings(), task))
            .toList());
    Templates.putList(values, "messages", LoadNote.of(judgement));
    values.put("listings", MarkedListing.of(judgement));
    return Templates.fill("student.html", values);
  }

  /** A page of this or an earlier version, with the row's score and the teacher's review on it. */
  public static String reviewed(String page, ClassRow row, TaskOutline task) {
    Map<String, Object> values =
        Map.of(
            "score",
            text(row.score()),
            "points",
            Credit.text(task.points()),
            "reviewed",
            row.reviewed(),
            "automatic",
            text(row.grade().score()),
            "comment",
            row.comment(),
            "set",
            row.pointsSet(),
            "sums",
            sums(row, task));
    page = replace(page, SCORE, Templates.fill("score.html", values).strip());
    page = replace(page, REVIEW, row.review() == null ? "" : Templates.fill("review.html", values));
    return row.set().isEmpty()
        ? page
        : replace(page, SUMS, Templates.fill("sums.html", values).strip());
  }

  private static String replace(String page, Pattern part, String html) {
    return part.matcher(page).replaceFirst(Matcher.quoteReplacement(html));
  }

  private static List<Sum> sums(ClassRow row, TaskOutline task) {
    List<Sum> sums = new ArrayList<>();
    for (TaskOutline.Criterion asked : task.checks()) {
      row.grade()
          .check(asked.name())
          .ifPresent(
              check ->
                  sums.add(
                      new Sum(
                          Objects.requireNonNullElse(check.title(), check.name()),
                          (row.isSet(check) ? Standing.MANUAL : check.standing()).toString(),
                          text(row.earned(check)),
                          Credit.text(asked.points()),
                          check.starterPasses(),
                          row.isSet(check) && !asked.byHand())));
    }
    return sums;
  }

  private static Map<String, Object> section(
      CheckResult part, Listings listings, TaskOutline task) {
    Finding finding = part.finding();
    SeatResult seat = finding.seat();
    Refutation refutation = seat == null ? null : seat.refutation();
    Finding.Misplay misplay = finding.misplay();
    Diagnosis diagnosis = refutation == null ? Diagnosis.NONE : refutation.diagnosis();
    Location place = finding.source();
    List<Listings.Quoted> clause = listings.clauseAt(place);

    Map<String, Object> section = new HashMap<>();
    section.put("title", part.check().title());
    section.put("standing", Standing.of(part).toString());
    section.put("headline", seat == null ? finding.status().toString() : seat.headline());
    section.put(
        "pictures",
        refutation != null
            ? BoardPicture.of(task.board(), refutation)
            : misplay == null
                ? List.of()
                : List.of(BoardPicture.of(misplay.position(), misplay.cell(), misplay.right())));
    section.put("hasMistake", diagnosis.marked() != null || misplay != null);
    section.put("hasLines", !diagnosis.lines().isEmpty());
    section.put(
        "details",
        (seat == null ? List.of(finding.message()) : seat.details())
            .stream().flatMap(each -> Phrase.sentence(each).stream()).toList());
    section.put("place", place == null || clause.isEmpty() ? "" : place.fileAndLine());
    section.put("clause", clause);
    Templates.putList(
        section, "clues", diagnosis.clues().stream().map(StudentPage::pointer).toList());
    Templates.putList(
        section,
        "scores",
        diagnosis.scores().stream()
            .map(
                each ->
                    List.of(each.cell(), each.score(), Objects.toString(each.value(), "unknown")))
            .toList());
    section.put("query", Objects.toString(diagnosis.query(), ""));
    section.put(
        "examples",
        seat == null ? List.of() : seat.examples().stream().map(StudentPage::example).toList());
    section.put("working", part.working());
    return section;
  }

  private static Pointer pointer(Clue clue) {
    return new Pointer(
        clue.source() == null ? "" : clue.source().fileAndLine(),
        Phrase.of(clue.text()),
        Stream.ofNullable(clue.board()).map(BoardPicture::of).toList());
  }

  private static Example example(Mistake mistake) {
    return new Example(
        BoardPicture.of(mistake.position(), mistake.cell(), mistake.better()), mistake.sentence());
  }

  private static String text(@Nullable BigDecimal points) {
    return points == null ? "" : Credit.text(points);
  }
}
