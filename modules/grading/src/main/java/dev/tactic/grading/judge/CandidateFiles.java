package dev.tactic.grading.judge;

import dev.tactic.grading.intake.SentFiles;
import dev.tactic.players.Convention;
import dev.tactic.players.Program;
import dev.tactic.players.seats.LoadedProgram;
import dev.tactic.players.seats.Preset;
import dev.tactic.prolog.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Which of a submission's files to judge. Each is loaded to see what it defines and consults.
 *
 * @param toJudge the likeliest file, then those to try if it has no player or needs more loaded
 * @param rivals the names of files that define a player of their own, and are not judged
 */
record CandidateFiles(List<SentFiles.Program> toJudge, List<String> rivals) {
  private static final int MOST_FILES_LOADED = 40;

  /**
   * Looking for a player in a file that follows no convention takes much longer than loading it.
   */
  private static final int MOST_FILES_SEARCHED = 8;

  private record Trial(SentFiles.Program file, Set<String> consulted, boolean definesEntry) {
    boolean loads(Trial other) {
      return !other.file.equals(file) && consulted.contains(other.file.source().path());
    }
  }

  static CandidateFiles among(List<SentFiles.Program> files, Task task, Program.Finder finder) {
    if (files.size() == 1) {
      return new CandidateFiles(files, List.of());
    }
    List<Trial> all =
        files.stream().limit(MOST_FILES_LOADED).map(file -> load(file, task, finder)).toList();
    List<Trial> players = all.stream().filter(Trial::definesEntry).toList();
    if (players.isEmpty() || !task.loading().adapters().isEmpty()) {
      // Any file may then be the player, so start from one that no other loads.
      Comparator<Trial> unloadedFirst =
          Comparator.comparing(trial -> all.stream().anyMatch(other -> other.loads(trial)));
      return new CandidateFiles(
          all.stream().sorted(unloadedFirst).limit(MOST_FILES_SEARCHED).map(Trial::file).toList(),
          List.of());
    }
    Trial definer =
        players.stream()
            .filter(trial -> players.stream().noneMatch(trial::loads))
            .findFirst()
            .orElse(players.get(0));
    List<SentFiles.Program> toJudge = new ArrayList<>(List.of(definer.file));
    List<String> rivals = new ArrayList<>();
    for (Trial other : players) {
      if (other.loads(definer)) {
        toJudge.add(other.file);
      } else if (!other.equals(definer) && !definer.loads(other)) {
        rivals.add(other.file.name());
      }
    }
    return new CandidateFiles(toJudge, rivals);
  }

  private static Trial load(SentFiles.Program file, Task task, Program.Finder finder) {
    Set<String> consulted = new HashSet<>();
    Program.Finder watching =
        (name, from) -> {
          Optional<Source> found = finder.find(name, from);
          found.ifPresent(source -> consulted.add(source.path()));
          return found;
        };
    Program program = task.loading().program(file.source(), watching);
    List<Convention> defined = Preset.definedBy(LoadedProgram.of(program, List.of()));
    Convention wanted = task.loading().convention();
    return new Trial(
        file, consulted, wanted == null ? !defined.isEmpty() : defined.contains(wanted));
  }
}
