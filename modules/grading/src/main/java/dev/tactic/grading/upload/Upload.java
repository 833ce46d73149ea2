package dev.tactic.grading.upload;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tactic.analysis.assignment.Credit;
import dev.tactic.files.AtomicFile;
import dev.tactic.files.UserError;
import dev.tactic.grading.gradebook.ClassRow;
import dev.tactic.grading.gradebook.PageNames;
import dev.tactic.grading.gradebook.StoredClass;
import dev.tactic.grading.gradebook.StudentEntry;
import dev.tactic.grading.intake.Layout;
import dev.tactic.grading.intake.Student;
import dev.tactic.grading.judge.Grade;
import dev.tactic.grading.judge.TaskOutline;
import dev.tactic.grading.upload.ClassRoster.Member;
import dev.tactic.views.text.Wording;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/** Joins a class's results to its roster, and writes the two files that go back to the platform. */
public final class Upload {
  public static final String FOLDER = "upload";

  private static final String FEEDBACK = "feedback.zip";

  private final ClassRoster roster;
  private final Consumer<String> warn;

  /** Whether the download's IDs are the roster's platform's. */
  private final boolean sameIds;

  /** Whether Canvas hides who sent what. Feedback can then go back, and marks cannot. */
  private final boolean anonymous;

  /** The members behind each student of the results. A team has several, a stranger none. */
  private final Map<Student, List<Member>> membersOf = new HashMap<>();

  /**
   * Matches the submissions to the roster: by the platform's own numbers, or else by a name, login
   * or address that only one member has.
   */
  public Upload(
      ClassRoster roster, @Nullable Layout layout, List<Student> senders, Consumer<String> warn) {
    this.roster = roster;
    this.warn = warn;
    requireSamePlatform(roster, layout);
    sameIds = layout == null || layout == roster.platform();
    anonymous = layout == Layout.CANVAS && senders.stream().allMatch(Student::isAnonymous);
    membersOf.putAll(
        roster.match(
            senders.stream().filter(sender -> sameIds && !sender.id().isEmpty()).toList()));
    Map<String, Set<Member>> byAlias = new HashMap<>();
    for (Member member : roster.members()) {
      for (String alias : member.aliases()) {
        for (String spelling :
            List.of(
                alias, alias.replaceFirst("@.*", ""), alias.replaceFirst("(.*), *(.*)", "$2 $1"))) {
          byAlias.computeIfAbsent(Student.key(spelling), key -> new LinkedHashSet<>()).add(member);
        }
      }
    }
    byAlias.remove("");
    for (Student sender : senders) {
      Set<Member> named = byAlias.getOrDefault(Student.key(sender.name()), Set.of());
      membersOf.putIfAbsent(sender, named.size() == 1 ? List.copyOf(named) : List.of());
    }
    Map<Member, Long> claims =
        membersOf.values().stream()
            .flatMap(List::stream)
            .collect(Collectors.groupingBy(member -> member, Collectors.counting()));
    // Where two submissions would be one person's, a guess could give the wrong mark.
    membersOf.replaceAll(
        (sender, members) ->
            members.stream().filter(member -> claims.getOrDefault(member, 0L) == 1).toList());
  }

  /** Refuses a download from Moodle with a roster from Canvas, and the reverse. */
  public static void requireSamePlatform(ClassRoster roster, @Nullable Layout layout) {
    if (layout != roster.platform() && (layout == Layout.MOODLE || layout == Layout.CANVAS)) {
      throw new UserError(
          "this is "
              + layout.description()
              + ", but the roster is from another platform, whose IDs differ");
    }
  }

  /** The two files that it writes under a class's folder. */
  public static List<Path> files(Path out) {
    return List.of(
        out.resolve(FOLDER).resolve(StoredClass.GRADES), out.resolve(FOLDER).resolve(FEEDBACK));
  }

  /**
   * The entries, with a flag on each that the roster lacks, and one more for each who sent nothing.
   */
  public List<StudentEntry> completed(List<StudentEntry> entries, TaskOutline task) {
    if (anonymous) {
      return new ArrayList<>(entries);
    }
    List<StudentEntry> all = new ArrayList<>();
    Set<Member> unseen = new LinkedHashSet<>(roster.members());
    List<Student> strangers = new ArrayList<>();
    for (StudentEntry entry : entries) {
      List<Member> members = members(entry.student());
      members.forEach(unseen::remove);
      if (members.isEmpty()) {
        strangers.add(entry.student());
      }
      all.add(
          members.isEmpty()
              ? entry.with(
                  entry
                      .grade()
                      .flagging("It matches no one row of the roster, so it is not in the upload."))
              : entry);
    }
    tell(strangers, "no one row of the roster matches, so nothing is uploaded for ");
    for (Member member : unseen) {
      membersOf.putIfAbsent(member.student(), List.of(member));
      all.add(new StudentEntry(Grade.notSubmitted(member.student(), task), "", "", 0, null));
    }
    return all;
  }

  /** Writes both files, and returns what to do with them. */
  public List<String> write(Path out, List<ClassRow> rows, BigDecimal points) throws IOException {
    Map<Member, ClassRow> byMember = new HashMap<>();
    List<ClassRoster.FeedbackFile> files = new ArrayList<>();
    List<Student> undeliverable = new ArrayList<>();
    for (ClassRow row : rows) {
      List<Member> members = members(row.student());
      members.forEach(member -> byMember.put(member, row));
      if (row.entry().submitted() && (anonymous || !members.isEmpty())) {
        Path page = out.resolve(PageNames.FOLDER).resolve(row.entry().page());
        boolean hasOwnId = sameIds && !row.student().id().isEmpty();
        Student sender = hasOwnId ? row.student() : members.get(0).student();
        roster
            .feedback(row, sender, members, page, points)
            .ifPresentOrElse(files::add, () -> undeliverable.add(row.student()));
      }
    }
    tell(
        undeliverable,
        FEEDBACK + " cannot safely reach these, so hand them their pages yourself: ");

    BigDecimal maximum = roster.maximum().filter(most -> most.signum() > 0).orElse(points);
    UnaryOperator<BigDecimal> scale =
        maximum.compareTo(points) == 0
            ? score -> score
            : score -> score.multiply(maximum).divide(points, 2, RoundingMode.HALF_UP);
    Path grades = out.resolve(FOLDER).resolve(StoredClass.GRADES);
    Path feedback = out.resolve(FOLDER).resolve(FEEDBACK);
    AtomicFile.write(feedback, stream -> zip(files, stream));
    if (anonymous) {
      return List.of(
          "This download is anonymous, and Canvas imports no marks until the names are shown, so none were written for it.",
          "Type them into SpeedGrader, or download again once the marks are posted and grade that.",
          "\"Re-Upload Submissions\" on the assignment's page takes " + feedback + " now.");
    }
    AtomicFile.write(grades, roster.grades(byMember, points, scale, warn));

    List<String> steps = new ArrayList<>();
    if (maximum.compareTo(points) != 0) {
      steps.add(
          "The marks are scaled from "
              + Credit.text(points)
              + " points to the roster's "
              + Credit.text(maximum)
              + ".");
    } else if (roster.maximum().isEmpty()) {
      steps.add(
          "The roster gives no maximum, so the marks are out of " + Credit.text(points) + ".");
    }
    steps.addAll(roster.steps(grades, feedback));
    steps.add(
        "These formats were never tried on a live site: read its preview before you confirm.");
    return steps;
  }

  /** The score in a sentence, for the student. */
  static String verdict(ClassRow row, BigDecimal points) {
    BigDecimal score = row.score();
    return score == null
        ? "No score yet: your teacher will review this."
        : Credit.text(score)
            + " of "
            + Credit.text(points)
            + (row.reviewed()
                ? ", set by your teacher."
                : row.set().isEmpty()
                    ? "."
                    : ", with these from your teacher: " + row.pointsSet() + ".");
  }

  private List<Member> members(Student student) {
    return membersOf.getOrDefault(student, List.of());
  }

  private void tell(List<Student> students, String opening) {
    if (!students.isEmpty()) {
      warn.accept(opening + Wording.some(students));
    }
  }

  private static void zip(List<ClassRoster.FeedbackFile> files, OutputStream stream)
      throws IOException {
    ZipOutputStream zip = new ZipOutputStream(stream, UTF_8);
    for (ClassRoster.FeedbackFile file : files) {
      ZipEntry entry = new ZipEntry(file.name());
      // The same results give the same bytes.
      entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
      zip.putNextEntry(entry);
      file.content().writeTo(zip);
    }
    zip.finish();
  }
}
