package dev.tactic.grading.judge;

import dev.tactic.analysis.Monitor;
import dev.tactic.grading.intake.SentFiles;
import dev.tactic.players.Program;
import dev.tactic.players.seats.LoadedProgram;
import dev.tactic.players.seats.Preset;
import dev.tactic.prolog.Source;
import dev.tactic.views.text.Listings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The order in which a submission's files are searched for its player. Each is loaded to see what
 * it consults.
 */
final class CandidateFiles {
  private static final int MOST_FILES_LOADED = 40;

  private record Trial(SentFiles.Program file, Set<String> consulted, boolean definesEntry) {
    boolean loads(Trial other) {
      return !other.file.equals(file) && consulted.contains(other.file.source().path());
    }
  }

  private CandidateFiles() {}

  /**
   * The files in three rounds, of which a later one is searched only if the earlier have no player:
   * those that no other loads, then their parts, and last the teacher's code as it was handed out.
   */
  static List<List<SentFiles.Program>> rounds(
      SentFiles sent, Task task, Program.Finder finder, Monitor monitor) {
    if (sent.programs().size() == 1) {
      return List.of(sent.programs());
    }
    List<List<String>> handedOut = task.handedOut().stream().map(CandidateFiles::code).toList();
    Map<Boolean, List<SentFiles.Program>> untouched =
        sent.programs().stream()
            .collect(Collectors.partitioningBy(file -> handedOut.contains(code(file.source()))));
    List<SentFiles.Program> own = untouched.getOrDefault(false, List.of());
    List<Trial> trials =
        own.stream()
            .limit(MOST_FILES_LOADED)
            .map(file -> load(file, task, finder, monitor))
            .sorted(Comparator.comparing(trial -> !trial.definesEntry))
            .toList();
    List<SentFiles.Program> wholes = new ArrayList<>();
    List<SentFiles.Program> parts = new ArrayList<>();
    for (Trial trial : trials) {
      boolean isPart =
          trials.stream()
              .anyMatch(
                  other ->
                      other.loads(trial) && !trial.loads(other) && !sent.isSetAside(other.file));
      (isPart ? parts : wholes).add(trial.file);
    }
    own.stream().skip(MOST_FILES_LOADED).forEach(wholes::add);
    return List.of(wholes, parts, untouched.getOrDefault(true, List.of()));
  }

  private static List<String> code(Source source) {
    return CodeFingerprint.clausesAsWritten(source, Set.of());
  }

  private static Trial load(
      SentFiles.Program file, Task task, Program.Finder finder, Monitor monitor) {
    Listings consulted = new Listings();
    Program program =
        task.loading()
            .program(file.source(), consulted.watching(finder), monitor)
            .withAdapters(List.of());
    boolean definesEntry = !Preset.definedBy(LoadedProgram.of(program, List.of())).isEmpty();
    return new Trial(file, Set.copyOf(consulted.paths()), definesEntry);
  }
}
