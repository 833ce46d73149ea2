package dev.tactic.app.grade;

import dev.tactic.analysis.assignment.Assignment;
import dev.tactic.analysis.proof.SeatBudget;
import dev.tactic.app.command.BoardOptions;
import dev.tactic.app.command.OptionValues;
import dev.tactic.app.command.PlayerOptions;
import dev.tactic.app.command.VerifierOptions;
import dev.tactic.app.terminal.Console;
import dev.tactic.files.ProgramFolders;
import dev.tactic.files.UserError;
import dev.tactic.grading.judge.Task;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that say what is asked of a submission, and what it is worth. */
final class AssignmentOptions {
  private static final long BYTES_PER_POSITION = 24;

  /** What only the assignment may say, so that {@code check} and {@code grade} agree. */
  private static final List<String> ASSIGNMENTS_OWN =
      List.of("--points", "--goal", "--as", "--size", "--line", "--gravity");

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command = CommandSpec.create();

  @Option(
      names = "--assignment",
      paramLabel = "FILE",
      description = "The options and the weighted checks, in place of one goal.")
  private @Nullable Path assignmentFile;

  @Option(
      names = "--points",
      paramLabel = "N",
      description = "Full marks, shared by the seats. Default: 100.")
  private String points = "100";

  @Option(
      names = "--partial",
      description = "Give a refuted seat up to 80%% of its share, the more the rarer its faults.")
  private boolean partial;

  @Mixin private BoardOptions boardOptions = new BoardOptions();
  @Mixin private VerifierOptions verifierOptions = new VerifierOptions();
  @Mixin private PlayerOptions playerOptions = new PlayerOptions(boardOptions::board);

  @Option(
      names = "--seat-inferences",
      paramLabel = "N",
      description = "What all moves of a seat may use. Default: 10,000,000,000.")
  private @Nullable String seatInferences;

  @Option(
      names = "--seat-positions",
      paramLabel = "N",
      description = "How many positions a seat may need. Default: 20,000,000.")
  private @Nullable String seatPositions;

  /** The task, in which a submission may also load from {@code ownFolder}. */
  Task task(@Nullable Path ownFolder, Console console) throws IOException {
    ProgramFolders roots = playerOptions.folders(List.of());
    Assignment asked = playerOptions.addTo(assignment(console));
    return new Task(
        asked.with(
            asked.loading(),
            budget(asked.budget()),
            asked.allChoices() || isGiven("--all-choices"),
            asked.partial() || partial),
        ownFolder == null ? roots : roots.with(ownFolder),
        verifierOptions.compiles());
  }

  private Assignment assignment(Console console) throws IOException {
    if (assignmentFile == null) {
      return Assignment.ofGoal(
          boardOptions.board(), verifierOptions.goal(), List.of(verifierOptions.seats()), points());
    }
    for (String option : ASSIGNMENTS_OWN) {
      if (isGiven(option)) {
        throw new UserError(option + " does not go with --assignment: say it in " + assignmentFile);
      }
    }
    return AssignmentFile.read(assignmentFile, console);
  }

  private boolean isGiven(String option) {
    return command.commandLine().getParseResult().hasMatchedOption(option);
  }

  /** As many as the threads allow, and as fit the heap with each at its limits. */
  int workers(Task task) {
    Assignment assignment = task.assignment();
    SeatBudget budget = assignment.budget();
    double positions =
        Math.min((double) budget.positions(), Math.pow(3, assignment.board().cells()));
    // An engine at its limit needs as much again for the collector, the sources and the solver.
    double each =
        2.0 * (double) assignment.loading().limits().memoryBytes() + BYTES_PER_POSITION * positions;
    return Math.max(
        1,
        Math.min(
            verifierOptions.threads(), (int) ((double) Runtime.getRuntime().maxMemory() / each)));
  }

  private SeatBudget budget(SeatBudget otherwise) {
    return new SeatBudget(
        seatPositions == null
            ? otherwise.positions()
            : OptionValues.count("--seat-positions", seatPositions),
        seatInferences == null
            ? otherwise.inferences()
            : OptionValues.count("--seat-inferences", seatInferences),
        otherwise.stateBytes());
  }

  private BigDecimal points() {
    if (!points.matches("\\d{1,9}(\\.\\d{1,4})?") || new BigDecimal(points).signum() == 0) {
      throw new UserError(
          "--points takes a number above 0, such as 20 or 7.5, not '" + points + "'");
    }
    return new BigDecimal(points);
  }
}
