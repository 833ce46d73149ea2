package dev.tactic.grading.report;

import dev.tactic.analysis.Idea;
import dev.tactic.game.Mark;
import dev.tactic.game.text.Numbers;
import dev.tactic.grading.gradebook.ClassRow;
import dev.tactic.grading.judge.Grade;
import dev.tactic.grading.judge.Grade.SeatGrade;
import dev.tactic.grading.judge.Standing;
import dev.tactic.grading.judge.TaskOutline;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the class as a whole got wrong, and which of its submissions are alike. */
final class ClassFindings {
  private static final int MOST_GAMES = 3;

  /**
   * How many students missed a check or an idea.
   *
   * @param tag marks those students' rows, for the page's filter
   * @param number the check's number in the table; empty for an idea
   * @param percent their share of those who sent something
   */
  record Miss(String tag, String number, String name, long students, long percent) {}

  record Game(String students, String seat, List<BoardPicture> pictures) {}

  /** The students whose score waits for one check. */
  record Open(String name, List<ClassRow> rows) {}

  private final List<ClassRow> rows;
  private final TaskOutline task;

  ClassFindings(List<ClassRow> rows, TaskOutline task) {
    this.rows = rows.stream().filter(row -> row.entry().submitted()).toList();
    this.task = task;
  }

  /** The tags of the checks and ideas that one student missed. */
  List<String> missedBy(ClassRow row) {
    List<String> tags = new ArrayList<>();
    for (int index = 0; index < task.checks().size(); index++) {
      Optional<Grade.CheckGrade> check = row.grade().check(task.checks().get(index).name());
      if (check.isPresent() && check.get().standing().losesPoints() && !row.isSet(check.get())) {
        tags.add("check-" + (index + 1));
      }
    }
    for (SeatGrade seat : row.grade().seats()) {
      if (seat.standing() == Standing.BEATEN
          && seat.game() != null
          && !seat.game().idea().isEmpty()) {
        tags.add(seat.game().idea());
      }
    }
    return tags;
  }

  /** Every check, the most missed first. */
  List<Miss> checks() {
    return mostFirst(
        IntStream.rangeClosed(1, task.checks().size())
            .filter(number -> task.hasAssignmentFile() && !task.checks().get(number - 1).byHand())
            .mapToObj(
                number ->
                    miss(
                        "check-" + number,
                        Integer.toString(number),
                        task.checks().get(number - 1).name())));
  }

  /** The ideas behind the lost games, the most missed first. */
  List<Miss> ideas() {
    return mostFirst(
        Arrays.stream(Idea.values())
            .map(idea -> miss(idea.toString(), "", inWords(idea)))
            .filter(miss -> miss.students > 0));
  }

  private static String inWords(Idea idea) {
    return switch (idea) {
      case MISSED_WIN -> "Passed over a win";
      case MISSED_BLOCK -> "Did not block";
      case FORCED_INTO_FORK -> "Forced the opponent into a fork";
      case ALLOWED_FORK -> "Allowed a fork";
      case ALLOWED_FORCED_WIN -> "Allowed a longer forced win";
    };
  }

  private Miss miss(String tag, String number, String name) {
    long students = rows.stream().filter(row -> missedBy(row).contains(tag)).count();
    return new Miss(tag, number, name, students, 100 * students / Math.max(1, rows.size()));
  }

  private static List<Miss> mostFirst(Stream<Miss> misses) {
    return misses.sorted(Comparator.comparingLong(miss -> -miss.students)).toList();
  }

  /** Students who lose the same game in the same seat are counted together. */
  List<Game> commonGames() {
    record Loss(Mark seat, List<Integer> moves) {}
    Map<Loss, List<Grade.LostGame>> losses = new LinkedHashMap<>();
    for (ClassRow row : rows) {
      for (SeatGrade seat : row.grade().seats()) {
        Grade.LostGame game = seat.game();
        if (seat.standing() == Standing.BEATEN && game != null) {
          losses
              .computeIfAbsent(new Loss(seat.mark(), game.moves()), loss -> new ArrayList<>())
              .add(game);
        }
      }
    }
    return losses.entrySet().stream()
        .sorted(Comparator.comparingInt(loss -> -loss.getValue().size()))
        .limit(MOST_GAMES)
        .map(
            loss ->
                new Game(
                    Numbers.counted(loss.getValue().size(), "student"),
                    loss.getKey().seat().toString(),
                    BoardPicture.of(task.board(), loss.getValue().get(0))))
        .toList();
  }

  /** The groups of submissions that share a fingerprint, the largest first. */
  List<List<ClassRow>> alike() {
    Map<String, Integer> groupOf = new HashMap<>();
    List<List<ClassRow>> groups = new ArrayList<>();
    for (ClassRow row : rows) {
      List<String> prints = row.grade().fingerprints();
      int group =
          prints.stream()
              .map(groupOf::get)
              .filter(Objects::nonNull)
              .findFirst()
              .orElse(groups.size());
      if (group == groups.size()) {
        groups.add(new ArrayList<>());
      }
      groups.get(group).add(row);
      prints.forEach(print -> groupOf.putIfAbsent(print, group));
    }
    return groups.stream()
        .filter(group -> group.size() > 1)
        .sorted(Comparator.comparingInt(group -> -group.size()))
        .toList();
  }

  List<Open> toMark() {
    return task.checks().stream()
        .map(
            asked ->
                new Open(
                    asked.name(),
                    rows.stream()
                        .filter(
                            row ->
                                row.open().stream()
                                    .anyMatch(check -> check.name().equals(asked.name())))
                        .toList()))
        .filter(open -> !open.rows().isEmpty())
        .toList();
  }

  /** What to do where most of the class has no score because their games take only one seat. */
  Optional<String> oneSeat() {
    for (Mark mark : Mark.values()) {
      long lacking =
          rows.stream()
              .filter(
                  row ->
                      row.open().stream()
                          .map(Grade.CheckGrade::seat)
                          .anyMatch(
                              seat ->
                                  seat != null
                                      && seat.mark() == mark
                                      && seat.verdict().equals(SeatGrade.NOT_OFFERED)))
              .count();
      if (2 * lacking > rows.size()) {
        return Optional.of(
            lacking
                + " of "
                + rows.size()
                + " play only "
                + mark.opponent().order()
                + ". If you asked for no more, "
                + (task.hasAssignmentFile()
                    ? "leaving the checks for " + mark + " out of the assignment"
                    : "`--as " + mark.opponent() + "`")
                + " settles it.");
      }
    }
    return Optional.empty();
  }
}
