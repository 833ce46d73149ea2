package dev.tactic.grading.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tactic.analysis.Refutation;
import dev.tactic.game.Mark;
import dev.tactic.game.text.Numbers;
import dev.tactic.grading.judge.Grade;
import dev.tactic.grading.judge.Grade.Standing;
import dev.tactic.grading.judge.Scoring;
import dev.tactic.grading.judge.Task;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** {@code index.html}: the class at a glance, for the teacher. */
public final class ClassPage {
  private static final int MOST_GAMES = 3;

  record Label(String verdict, String standing) {
    static Label of(Grade.Seat seat) {
      return new Label(seat.verdict(), StudentPage.lowerCase(seat.standing()));
    }
  }

  record Row(
      String name,
      String id,
      String link,
      String file,
      List<Label> seats,
      String score,
      boolean flagged,
      boolean loadError,
      String note) {}

  record Slice(Label label, int count) {}

  record Bar(String seat, List<Slice> slices) {}

  record Game(String students, String seat, List<BoardPicture> pictures) {}

  private ClassPage() {}

  /** The page, which links each grade to the student's page at the same index. */
  public static String of(List<Grade> grades, List<String> pages, Task assignment) {
    List<Game> games = commonGames(grades, assignment);
    return Templates.fill(
        "class.html",
        Map.of(
            "submissions", Numbers.counted(grades.size(), "submission"),
            "assignment", assignment.description(),
            "points", Scoring.text(assignment.scoring().points()),
            "tally", ClassStatistics.of(grades),
            "bars", assignment.seats().stream().map(mark -> bar(mark, grades)).toList(),
            "hasGames", !games.isEmpty(),
            "games", games,
            "hasIds", grades.stream().anyMatch(grade -> !grade.student().id().isEmpty()),
            "rows",
                IntStream.range(0, grades.size())
                    .mapToObj(i -> row(grades.get(i), pages.get(i)))
                    .toList()));
  }

  private static Row row(Grade grade, String page) {
    return new Row(
        grade.student().name(),
        grade.student().id(),
        PageNames.FOLDER + "/" + URLEncoder.encode(page, UTF_8),
        grade.file(),
        grade.seats().stream().map(Label::of).toList(),
        grade.scoreText(),
        grade.flagged(),
        grade.loadError() != null,
        grade.note());
  }

  private static Bar bar(Mark mark, List<Grade> grades) {
    Map<Grade.Seat, Integer> counts =
        new TreeMap<>(
            Comparator.comparing(Grade.Seat::standing).thenComparing(Grade.Seat::verdict));
    seats(grades).stream()
        .filter(seat -> seat.mark() == mark)
        .forEach(seat -> counts.merge(seat, 1, Integer::sum));
    List<Slice> slices = new ArrayList<>();
    counts.forEach((seat, count) -> slices.add(new Slice(Label.of(seat), count)));
    return new Bar(mark.toString(), slices);
  }

  /** Students who lose the same game in the same seat are counted together. */
  private static List<Game> commonGames(List<Grade> grades, Task assignment) {
    record Loss(Mark seat, List<Integer> game) {}
    Map<Loss, List<Refutation>> losses = new LinkedHashMap<>();
    for (Grade.Seat seat : seats(grades)) {
      Refutation refutation = seat.refutation();
      if (seat.standing() == Standing.BEATEN && refutation != null) {
        losses
            .computeIfAbsent(new Loss(seat.mark(), refutation.game()), loss -> new ArrayList<>())
            .add(refutation);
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
                    BoardPicture.of(assignment.board(), loss.getValue().get(0))))
        .toList();
  }

  private static List<Grade.Seat> seats(List<Grade> grades) {
    return grades.stream().flatMap(grade -> grade.seats().stream()).toList();
  }
}
