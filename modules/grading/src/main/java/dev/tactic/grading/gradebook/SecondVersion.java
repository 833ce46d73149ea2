package dev.tactic.grading.gradebook;

import dev.tactic.game.Mark;
import dev.tactic.grading.judge.Grade;
import dev.tactic.grading.judge.Standing;
import dev.tactic.grading.judge.TaskOutline;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/**
 * Brings the results of version 2 up to date. It scored by seats where there was no assignment, and
 * kept no checks for those.
 */
final class SecondVersion {
  private SecondVersion() {}

  /**
   * The roster's time of saving is not known, so {@code written}, that of the results, stands for
   * it.
   */
  static StoredClass upgraded(StoredClass old, long written) {
    TaskOutline then = old.task();
    TaskOutline task =
        new TaskOutline(
            then.title(),
            then.description(),
            then.shape(),
            then.seats(),
            then.points(),
            then.partial(),
            then.checks().isEmpty() ? bySeat(old) : then.checks(),
            null);
    List<StudentEntry> students =
        old.students().stream()
            .map(
                entry ->
                    entry.grade().checks().isEmpty()
                        ? entry.with(withChecks(entry.grade(), task))
                        : entry)
            .toList();
    StoredClass.SavedRoster roster = old.roster();
    return new StoredClass(
        old.version(),
        task,
        old.layout(),
        roster == null
            ? null
            : new StoredClass.SavedRoster(roster.name(), roster.text(), roster.column(), written),
        old.gradesDigest(),
        students);
  }

  private static List<TaskOutline.Criterion> bySeat(StoredClass old) {
    List<Mark> seats = old.task().seats();
    List<Mark> possible =
        seats.stream()
            .filter(
                mark ->
                    old.students().stream()
                        .flatMap(entry -> entry.grade().seat(mark).stream())
                        .noneMatch(
                            seat ->
                                seat.standing() == Standing.EXCUSED
                                    && !seat.verdict().equals(Grade.SeatGrade.NOT_OFFERED)))
            .toList();
    List<Mark> sharing = possible.isEmpty() ? seats : possible;
    return seats.stream()
        .map(
            mark ->
                new TaskOutline.Criterion(
                    "as " + mark,
                    sharing.contains(mark)
                        ? old.task().points().divide(BigDecimal.valueOf(sharing.size()))
                        : BigDecimal.ZERO,
                    false))
        .toList();
  }

  /**
   * The score stays as it was. A seat's part of it is left open where the verdict does not tell.
   */
  private static Grade withChecks(Grade grade, TaskOutline task) {
    List<Grade.CheckGrade> checks = new ArrayList<>();
    for (TaskOutline.Criterion asked : task.checks()) {
      Grade.SeatGrade seat =
          task.hasAssignmentFile()
              ? null
              : grade.seat(task.seats().get(checks.size())).orElse(null);
      Standing standing = seat == null ? Standing.MISSING : seat.standing();
      BigDecimal earned =
          standing == Standing.PROVED || asked.points().signum() == 0
              ? asked.points()
              : standing.losesPoints() && !task.partial() ? BigDecimal.ZERO : null;
      checks.add(
          new Grade.CheckGrade(
              asked.name(),
              standing,
              earned,
              seat == null ? grade.note() : seat.summary(),
              null,
              false,
              seat));
    }
    return grade.with(checks);
  }
}
