package dev.tactic.grading.judge;

import dev.tactic.grading.intake.SentFiles;
import dev.tactic.players.NoPlayer;
import dev.tactic.players.Players;
import dev.tactic.players.Program;
import dev.tactic.prolog.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Which of a submission's files to judge. Each is loaded to see whether it defines the entry.
 *
 * @param toJudge the likeliest file, then those to try if it turns out to need more loaded with it
 * @param rivals the names of files that define a player of their own, and are not judged
 */
record CandidateFiles(List<SentFiles.Program> toJudge, List<String> rivals) {
  private static final int MOST_FILES_TRIED = 40;

  private record Trial(SentFiles.Program file, Set<String> consulted) {
    boolean loads(Trial other) {
      return !other.file.equals(file) && consulted.contains(other.file.source().path());
    }
  }

  /** Where no file defines a player, the likeliest is still judged, for what loading it reports. */
  static CandidateFiles among(
      List<SentFiles.Program> files, Task assignment, Program.Finder finder) {
    List<Trial> players = new ArrayList<>();
    if (files.size() > 1) {
      files.stream()
          .limit(MOST_FILES_TRIED)
          .forEach(file -> attempt(file, assignment, finder).ifPresent(players::add));
    }
    if (players.isEmpty()) {
      return new CandidateFiles(files.subList(0, 1), List.of());
    }
    if (!assignment.adapters().isEmpty()) {
      // The adapter makes a player of any file, so start from one that no other loads.
      Comparator<Trial> unloadedFirst =
          Comparator.comparing(trial -> players.stream().anyMatch(other -> other.loads(trial)));
      return new CandidateFiles(
          players.stream().sorted(unloadedFirst).map(Trial::file).toList(), List.of());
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

  private static Optional<Trial> attempt(
      SentFiles.Program file, Task assignment, Program.Finder finder) {
    Set<String> consulted = new HashSet<>();
    try {
      Players.load(
          assignment.program(
              file.source(),
              (name, from) -> {
                Optional<Source> found = finder.find(name, from);
                found.ifPresent(source -> consulted.add(source.path()));
                return found;
              }));
      return Optional.of(new Trial(file, consulted));
    } catch (NoPlayer helper) {
      return Optional.empty();
    }
  }
}
