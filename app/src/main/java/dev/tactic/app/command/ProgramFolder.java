package dev.tactic.app.command;

import dev.tactic.analysis.Goal;
import dev.tactic.analysis.Monitor;
import dev.tactic.analysis.assignment.Assignment;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.grading.intake.Download;
import dev.tactic.grading.intake.SentFiles;
import dev.tactic.grading.intake.Submission;
import dev.tactic.grading.judge.SubmissionJudge;
import dev.tactic.grading.judge.Task;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Stopped;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A folder or a zip that holds a program, which is found in it as {@code grade} finds it. */
final class ProgramFolder {
  private final Path path;
  private final SentFiles files;

  /** The files of a folder under their real paths, which {@code --watch} and certificates need. */
  private final Map<String, Source> asSent = new HashMap<>();

  final Source source;

  ProgramFolder(Path path, Board board, PlayerOptions options, Consumer<String> warn)
      throws IOException {
    this.path = path;
    SubmissionJudge judge = judge(board, options);
    try (Download download = download(path, options, warn)) {
      Submission all = download.asOneSubmission();
      files = all.read();
      source = located(judge.choose(all, files, warn).source());
    }
  }

  /** Finds the program among a submission's files. */
  static SubmissionJudge judge(Board board, PlayerOptions options) throws IOException {
    Assignment plain =
        Assignment.ofGoal(board, Goal.NEVER_LOSES, List.of(Mark.values()), BigDecimal.valueOf(100));
    return new SubmissionJudge(
        new Task(options.addTo(plain), options.folders(List.of()), true), Monitor.NONE);
  }

  /** The files of a folder or a zip, less those that the options name. */
  static Download download(Path path, PlayerOptions options, Consumer<String> warn)
      throws IOException {
    Set<Path> named = new HashSet<>();
    for (Path file : options.extraFiles()) {
      named.add(file.toRealPath());
    }
    return new Download(path, Charset.forName("IBM437"), named, warn);
  }

  static boolean isOne(Path path) {
    return Files.isDirectory(path) || path.toString().toLowerCase(Locale.ROOT).endsWith(".zip");
  }

  /**
   * One of its own files. Nothing for a name that leads outside, which {@code --root} may allow.
   */
  Optional<Source> find(String name, @Nullable Source from) {
    try {
      return files.find(name, sent(from)).map(this::located);
    } catch (Stopped outside) {
      return Optional.empty();
    }
  }

  List<String> beside(Source file) {
    return files.beside(Objects.requireNonNull(sent(file)));
  }

  private synchronized @Nullable Source sent(@Nullable Source file) {
    return file == null ? null : asSent.getOrDefault(file.path(), file);
  }

  private synchronized Source located(Source sent) {
    Path file = path.toAbsolutePath().normalize().resolve(SentFiles.nameOf(sent));
    if (!Files.isDirectory(path) || !Files.isRegularFile(file)) {
      return sent;
    }
    Source real = new Source(sent.name(), file.toString(), sent.text());
    asSent.put(real.path(), sent);
    return real;
  }
}
