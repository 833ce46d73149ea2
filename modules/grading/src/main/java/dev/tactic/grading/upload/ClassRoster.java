package dev.tactic.grading.upload;

import dev.tactic.files.AtomicFile;
import dev.tactic.files.UserError;
import dev.tactic.grading.gradebook.ClassRow;
import dev.tactic.grading.gradebook.Spreadsheet;
import dev.tactic.grading.gradebook.StoredClass;
import dev.tactic.grading.intake.Layout;
import dev.tactic.grading.intake.Student;
import dev.tactic.prolog.Source;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** A class list as a platform exports it, and that platform's formats for the way back. */
public sealed interface ClassRoster permits MoodleWorksheet, CanvasGradebook {
  /**
   * One person on the list.
   *
   * @param aliases the cells that may name them: an e-mail address, a login, a group
   */
  record Member(Student student, List<String> aliases, Spreadsheet.Row row) {}

  /** A file of {@code feedback.zip}. */
  record FeedbackFile(String name, AtomicFile.Content content) {}

  /**
   * Reads a roster of either platform.
   *
   * @param title the assignment's, which may tell its column in a gradebook; else empty
   * @throws UserError if it is neither, or does not say where the marks go
   */
  static ClassRoster read(StoredClass.SavedRoster saved, String title) {
    Source file = Source.of(saved.name(), saved.text());
    Optional<Spreadsheet> canvas = Spreadsheet.parse(file, CanvasGradebook::isHeader);
    Optional<Spreadsheet> moodle = Spreadsheet.parse(file, MoodleWorksheet::isHeader);
    if (canvas.isEmpty() && moodle.isEmpty()) {
      throw new UserError(
          saved.name()
              + " is neither a Moodle grading worksheet, whose rows start like \"Participant 123\","
              + " nor a Canvas gradebook export, whose header starts with Student,ID");
    }
    ClassRoster roster =
        moodle.isPresent()
            ? new MoodleWorksheet(
                moodle.get(), saved.column(), Instant.ofEpochSecond(saved.saved()))
            : new CanvasGradebook(canvas.orElseThrow(), saved.column(), title);
    Set<String> ids = new HashSet<>();
    for (Member member : roster.members()) {
      if (!ids.add(member.student().id())) {
        throw new UserError(
            saved.name()
                + ":"
                + member.row().line()
                + ": the ID "
                + member.student().id()
                + " comes twice");
      }
    }
    return roster;
  }

  /** The layout of the same platform's downloads. */
  Layout platform();

  List<Member> members();

  /** Full marks on the platform, where the roster says. */
  Optional<BigDecimal> maximum();

  /** The members of each submission that the same platform's download names. */
  Map<Student, List<Member>> match(List<Student> senders);

  /**
   * The file for the platform's import. Only a row with a score gets a mark; every other member
   * keeps what the platform has.
   *
   * @param scale turns a score into the platform's mark
   */
  String grades(
      Map<Member, ClassRow> rows,
      BigDecimal points,
      UnaryOperator<BigDecimal> scale,
      Consumer<String> warn);

  /**
   * The feedback for one submission, or nothing where the platform could not deliver it.
   *
   * @param sender whose submission it is, with this platform's own ID: a member's or a team's
   * @param to the members who are to get it
   * @param page the feedback page on disk
   */
  Optional<FeedbackFile> feedback(
      ClassRow row, Student sender, List<Member> to, Path page, BigDecimal points);

  /** What to upload where, in order. */
  List<String> steps(Path grades, Path feedback);
}
