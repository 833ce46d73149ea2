package dev.tactic.grading.judge;

import dev.tactic.analysis.Goal;
import dev.tactic.analysis.Verifier;
import dev.tactic.analysis.assignment.Assignment;
import dev.tactic.analysis.assignment.LoadRules;
import dev.tactic.files.ProgramFolders;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.prolog.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the teacher asks of every submission: the checks of an assignment, or else one goal.
 *
 * @param verifiers makes a verifier for one submission, for this board, goal and seats
 * @param shared the folders from which any submission may load files
 * @param assignment where there is one, it takes the place of the goal, the verifiers and the
 *     scoring
 */
public record Task(
    Board board,
    Goal goal,
    List<Mark> seats,
    Supplier<Verifier> verifiers,
    LoadRules loading,
    ProgramFolders shared,
    Scoring scoring,
    @Nullable Assignment assignment) {

  public static Task of(Assignment assignment, ProgramFolders shared) {
    return new Task(
        assignment.board(),
        Goal.NEVER_LOSES,
        assignment.seats(),
        () -> new Verifier(assignment.board()),
        assignment.loading(),
        shared,
        new Scoring(assignment.points(), assignment.partial()),
        assignment);
  }

  /** The code that every student was given. */
  List<Source> handedOut() {
    List<Source> given = new ArrayList<>(loading.starters());
    if (assignment != null && assignment.starter() != null) {
      given.add(assignment.starter());
    }
    return given;
  }

  /** The paths of the teacher's own files, which are no submissions wherever they lie. */
  public List<String> teachersFiles() {
    List<Source> files = handedOut();
    files.addAll(loading.adapters());
    if (assignment != null) {
      files.add(assignment.file());
      files.addAll(assignment.handouts());
    }
    return files.stream().map(Source::path).toList();
  }

  public TaskOutline outline() {
    List<TaskOutline.Criterion> checks =
        assignment == null
            ? List.of()
            : assignment.checks().stream()
                .map(check -> new TaskOutline.Criterion(check.name(), check.points()))
                .toList();
    return new TaskOutline(
        assignment == null ? "" : assignment.title(),
        assignment == null ? board + ", goal " + goal : board.toString(),
        List.of(board.rows(), board.cols(), board.line()),
        seats,
        scoring.points(),
        scoring.partial(),
        checks);
  }
}
