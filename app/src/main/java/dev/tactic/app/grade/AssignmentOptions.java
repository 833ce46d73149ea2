package dev.tactic.app.grade;

import dev.tactic.app.command.BoardOptions;
import dev.tactic.app.command.OptionValues;
import dev.tactic.app.command.PlayerOptions;
import dev.tactic.app.command.VerifierOptions;
import dev.tactic.files.ProgramFolders;
import dev.tactic.files.UserError;
import dev.tactic.game.Board;
import dev.tactic.grading.judge.Scoring;
import dev.tactic.grading.judge.Task;
import dev.tactic.prolog.Limits;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say what is asked of a submission, and what it is worth. */
final class AssignmentOptions {
  private static final long BYTES_PER_POSITION = 24;

  /** An engine at its limit, with room for the collector, the sources and the solver. */
  private static final long BYTES_PER_ENGINE = 2 * Limits.DEFAULT.memoryBytes();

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
  @Mixin private PlayerOptions playerOptions = new PlayerOptions();

  @Option(
      names = "--seat-inferences",
      paramLabel = "N",
      description = "What all moves of a seat may use. Default: 10,000,000,000.")
  private String seatInferences = "10,000,000,000";

  @Option(
      names = "--seat-positions",
      paramLabel = "N",
      description = "How many positions a seat may need. Default: 20,000,000.")
  private String seatPositions = "20,000,000";

  /** The assignment, in which a submission may also load from {@code ownFolder}. */
  Task assignment(@Nullable Path ownFolder) throws IOException {
    Board board = boardOptions.board();
    long positions = positions();
    long inferences = OptionValues.count("--seat-inferences", seatInferences);
    ProgramFolders shared = playerOptions.folders(List.of());
    return new Task(
        board,
        verifierOptions.goal(),
        List.of(verifierOptions.seats()),
        () ->
            verifierOptions
                .verifier(board)
                .budget(positions, inferences)
                .measureReliability(partial),
        playerOptions.starters(),
        playerOptions.adapters(),
        playerOptions.convention(),
        playerOptions.limits(Limits.DEFAULT),
        ownFolder == null ? shared : shared.with(ownFolder),
        new Scoring(points(), partial));
  }

  List<Path> teachersFiles() {
    return playerOptions.extraFiles();
  }

  /** As many as the threads allow, and as fit the heap with each at its limits. */
  int workers() {
    double positions = Math.min((double) positions(), Math.pow(3, boardOptions.board().cells()));
    double fit =
        Runtime.getRuntime().maxMemory() / (BYTES_PER_ENGINE + BYTES_PER_POSITION * positions);
    return Math.max(1, Math.min(verifierOptions.threads(), (int) fit));
  }

  private long positions() {
    return OptionValues.count("--seat-positions", seatPositions);
  }

  private BigDecimal points() {
    if (!points.matches("\\d{1,9}(\\.\\d{1,4})?") || new BigDecimal(points).signum() == 0) {
      throw new UserError(
          "--points takes a number above 0, such as 20 or 7.5, not '" + points + "'");
    }
    return new BigDecimal(points);
  }
}
