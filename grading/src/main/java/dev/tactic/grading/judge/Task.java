package dev.tactic.grading.judge;

import dev.tactic.analysis.Goal;
import dev.tactic.analysis.Verifier;
import dev.tactic.files.ProgramFolders;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.Convention;
import dev.tactic.players.Program;
import dev.tactic.prolog.Limits;
import dev.tactic.prolog.Source;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the teacher asks of every submission.
 *
 * @param verifiers makes a verifier for one submission, for this board, goal and seats
 * @param shared the folders from which any submission may load files
 */
public record Task(
    Board board,
    Goal goal,
    List<Mark> seats,
    Supplier<Verifier> verifiers,
    List<Source> starters,
    List<Source> adapters,
    @Nullable Convention convention,
    Limits limits,
    ProgramFolders shared,
    Scoring scoring) {

  Program program(Source source, Program.Finder finder) {
    return new Program(source, starters, adapters, convention, limits, finder);
  }

  /** As in {@code 3x3, line 3, goal never-loses}. */
  public String description() {
    return board + ", goal " + goal;
  }
}
