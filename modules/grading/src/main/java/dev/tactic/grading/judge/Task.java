package dev.tactic.grading.judge;

import dev.tactic.analysis.assignment.Assignment;
import dev.tactic.analysis.assignment.LoadRules;
import dev.tactic.files.ProgramFolders;
import dev.tactic.game.Board;
import dev.tactic.prolog.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What the teacher asks of every submission.
 *
 * @param shared the folders from which any submission may load files
 * @param compile false as under {@code --no-compile}
 */
public record Task(Assignment assignment, ProgramFolders shared, boolean compile) {
  /** The statements that decide no points. A higher limit can only settle what was undecided. */
  private static final Set<String> NO_PART_OF_THE_SCHEME =
      Set.of(
          "title", "hidden", "max_inferences", "max_memory", "seat_inferences", "seat_positions");

  Board board() {
    return assignment.board();
  }

  LoadRules loading() {
    return assignment.loading();
  }

  /** The code that every student was given. */
  List<Source> handedOut() {
    return Stream.concat(assignment.handouts().stream(), Stream.ofNullable(assignment.starter()))
        .toList();
  }

  /** The teacher's own files, which are no submissions wherever they lie. */
  public List<Source> teachersFiles() {
    return Stream.concat(handedOut().stream(), Stream.ofNullable(assignment.file())).toList();
  }

  public TaskOutline outline() {
    Board board = board();
    return new TaskOutline(
        assignment.title(),
        assignment.file() == null
            ? board + ", goal " + assignment.goals().get(0).goal()
            : board.toString(),
        List.of(board.rows(), board.cols(), board.line(), 1).subList(0, board.gravity() ? 4 : 3),
        assignment.seats(),
        assignment.points(),
        assignment.partial(),
        assignment.checks().stream()
            .map(check -> new TaskOutline.Criterion(check.name(), check.points(), check.byHand()))
            .toList(),
        scheme());
  }

  /**
   * What must be the same for a whole class. The way into one student's program and the limits may
   * differ.
   */
  private String scheme() {
    List<Object> parts = new ArrayList<>(List.of(assignment.allChoices()));
    Source file = assignment.file();
    if (file != null) {
      parts.addAll(CodeFingerprint.clausesAsWritten(file, NO_PART_OF_THE_SCHEME));
      for (Source given : assignment.ownFiles()) {
        parts.addAll(CodeFingerprint.clausesAsWritten(given, Set.of()));
      }
    }
    return Digest.of(parts);
  }

  /** All of it that can change a result. */
  public String digest() {
    List<Object> parts =
        new ArrayList<>(List.of(outline(), assignment.budget(), loading().limits()));
    parts.add(loading().convention() + " " + loading().start());
    for (List<Source> files :
        List.of(teachersFiles(), loading().starters(), loading().adapters())) {
      parts.add(files.size());
      files.forEach(file -> parts.addAll(List.of(file.name(), file.text())));
    }
    return Digest.of(parts);
  }
}
