package dev.tactic.grading.judge;

import dev.tactic.grading.intake.SentFiles;
import dev.tactic.grading.intake.Submission;
import dev.tactic.players.NoPlayer;
import dev.tactic.players.PlayerEntry;
import dev.tactic.players.Players;
import dev.tactic.players.Program;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Stopped;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a submission may consult: its own files, the teacher's, and a file that lies loose beside it
 * in the class's folder, unless that file has an entry or a game and so is another student's work.
 */
final class SubmissionFinder implements Program.Finder {
  private final Task task;
  private final Submission submission;
  private final SentFiles files;
  private final Map<String, Optional<PlayerEntry.Kind>> looseFiles;
  private final Set<Judgement.Lookup> lookups = new LinkedHashSet<>();
  private boolean borrowed;
  private @Nullable String borrowedStrategy;

  /** Its {@code looseFiles} remember, for the whole class, how each such file can be played. */
  SubmissionFinder(
      Task task,
      Submission submission,
      SentFiles files,
      Map<String, Optional<PlayerEntry.Kind>> looseFiles) {
    this.looseFiles = looseFiles;
    this.task = task;
    this.submission = submission;
    this.files = files;
  }

  @Override
  public Optional<Source> find(String name, @Nullable Source from) {
    String answer = "";
    try {
      Optional<Source> found = search(name, from);
      answer = found.map(source -> Digest.of(List.of(source.name(), source.text()))).orElse("");
      return found;
    } catch (Stopped refused) {
      answer = String.valueOf(refused.getMessage());
      throw refused;
    } finally {
      lookups.add(new Judgement.Lookup(name, from == null ? null : from.path(), answer));
    }
  }

  @Override
  public List<String> beside(Source source) {
    return files.beside(source);
  }

  /** All that it was asked so far. */
  List<Judgement.Lookup> lookups() {
    return List.copyOf(lookups);
  }

  /** Whether it would give these answers again. */
  boolean repeats(List<Judgement.Lookup> earlier) {
    for (Judgement.Lookup lookup : earlier) {
      try {
        find(lookup.name(), lookup.from() == null ? null : new Source("", lookup.from(), ""));
      } catch (Stopped refused) {
        // A refusal is an answer too, and has been noted.
      }
    }
    return lookups.containsAll(earlier);
  }

  private Optional<Source> search(String name, @Nullable Source from) {
    if (from != null && !SentFiles.holds(from)) {
      return task.shared().find(name, from).or(() -> files.find(name, null));
    }
    Optional<Source> own;
    try {
      own = files.find(name, from);
    } catch (Stopped outside) {
      return Optional.of(task.shared().find(name, null).orElseThrow(() -> outside));
    }
    return own.or(() -> teachers(name))
        .or(() -> task.shared().find(name, null))
        .or(() -> neighbour(name));
  }

  /** Whether it has loaded a loose file. */
  boolean borrowed() {
    return borrowed;
  }

  /** A loose file that it loaded, which has no entry but a predicate that chooses moves. */
  Optional<String> borrowedStrategy() {
    return Optional.ofNullable(borrowedStrategy);
  }

  private Optional<Source> teachers(String name) {
    return Stream.concat(task.loading().starters().stream(), task.loading().adapters().stream())
        .filter(source -> source.name().equals(name) || source.name().equals(name + ".pl"))
        .findFirst();
  }

  private Optional<Source> neighbour(String name) {
    Optional<Source> found = submission.neighbour(name);
    if (found.isPresent()) {
      Source source = found.get();
      PlayerEntry.Kind kind =
          looseFiles.computeIfAbsent(source.path(), path -> playedBy(source)).orElse(null);
      if (kind == PlayerEntry.Kind.PREDICATE) {
        borrowedStrategy = source.name();
      } else if (kind != null) {
        throw new Stopped(Stopped.Reason.FORBIDDEN, "may not load another student's player");
      }
      borrowed = true;
    }
    return found;
  }

  private Optional<PlayerEntry.Kind> playedBy(Source source) {
    try {
      Program alone = Program.of(source).withLimits(task.loading().limits());
      return Players.load(alone).entry(task.board()).map(PlayerEntry::kind);
    } catch (NoPlayer helper) {
      return Optional.empty();
    }
  }
}
