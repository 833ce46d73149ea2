package dev.tactic.grading.report;

import dev.tactic.analysis.Mistake;
import dev.tactic.analysis.Refutation;
import dev.tactic.analysis.SeatResult;
import dev.tactic.grading.judge.Grade;
import dev.tactic.grading.judge.Judgement;
import dev.tactic.grading.judge.Scoring;
import dev.tactic.grading.judge.Task;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Location;
import dev.tactic.views.text.GameFrame;
import dev.tactic.views.text.Listings;
import dev.tactic.views.text.VerdictText;
import dev.tactic.views.text.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The page that is handed back to one student. It is made from that student's results alone. */
public final class StudentPage {
  private static final int MOST_MESSAGES = 50;
  private static final int LONGEST_MESSAGE = 600;

  record Section(
      String seat,
      String standing,
      String headline,
      String earned,
      List<BoardPicture> pictures,
      boolean hasMistake,
      List<String> details,
      String place,
      List<Listings.Quoted> clause,
      List<Example> examples) {}

  record Example(BoardPicture picture, String sentence) {
    static Example of(Mistake mistake) {
      GameFrame frame =
          new GameFrame(mistake.position().play(mistake.cell()), mistake.cell(), mistake.better());
      return new Example(BoardPicture.of(frame), mistake.sentence());
    }
  }

  record Message(String severity, String place, String text) {
    @Override
    public String toString() {
      return (place.isEmpty() ? "" : place + ": ") + severity + ": " + text;
    }
  }

  private StudentPage() {}

  public static String of(Judgement judgement, Grade grade, Task assignment) {
    Judgement.Unjudged unjudged = judgement.unjudged();
    List<Message> messages = messages(judgement);
    return Templates.fill(
        "student.html",
        Map.of(
            "student", grade.student(),
            "file", grade.file(),
            "assignment", assignment.description(),
            "score", grade.scoreText(),
            "points", Scoring.text(assignment.scoring().points()),
            "unjudged", unjudged == null ? "" : unjudged.reason(),
            "sections",
                judgement.outcome() instanceof Judgement.Verified verified
                    ? judgement.seats().stream()
                        .map(seat -> section(seat, verified, assignment))
                        .toList()
                    : List.of(),
            "hasMessages", !messages.isEmpty(),
            "messages", messages));
  }

  /** What loading reported, errors first, and then what is to be said about the files. */
  static List<Message> messages(Judgement judgement) {
    List<Message> all = new ArrayList<>();
    judgement.concerns().forEach(concern -> all.add(new Message("warning", "", concern)));
    judgement.diagnostics().stream()
        .sorted(Comparator.comparing(Diagnostic::severity).reversed())
        .forEach(
            found ->
                all.add(
                    new Message(
                        lowerCase(found.severity()),
                        found.location().toString(),
                        Wording.shortened(found.message(), LONGEST_MESSAGE))));
    judgement.remarks().forEach(remark -> all.add(new Message("note", "", remark)));
    if (all.size() <= MOST_MESSAGES) {
      return all;
    }
    List<Message> first = new ArrayList<>(all.subList(0, MOST_MESSAGES));
    first.add(new Message("note", "", (all.size() - MOST_MESSAGES) + " more are not shown."));
    return first;
  }

  static String lowerCase(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT);
  }

  private static Section section(SeatResult seat, Judgement.Verified verified, Task assignment) {
    Refutation refutation = seat.refutation();
    Location place = VerdictText.placeOfFault(seat);
    List<Listings.Quoted> clause = verified.listings().clauseAt(place);
    List<SeatResult> seats = verified.report().seats();
    Scoring scoring = assignment.scoring();
    return new Section(
        seat.seat().toString(),
        lowerCase(Grade.Standing.of(seat)),
        seat.headline(),
        seat.proved() || seat.refuted()
            ? Scoring.text(scoring.earned(seat, seats))
                + " of "
                + Scoring.text(scoring.share(seat, seats))
            : "",
        refutation == null ? List.of() : BoardPicture.of(assignment.board(), refutation),
        refutation != null && refutation.mistake() != null,
        seat.details(),
        place == null || clause.isEmpty() ? "" : place.fileAndLine(),
        clause,
        seat.examples().stream().map(Example::of).toList());
  }
}
