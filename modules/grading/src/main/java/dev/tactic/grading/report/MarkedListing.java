package dev.tactic.grading.report;

import dev.tactic.analysis.SeatResult;
import dev.tactic.analysis.assignment.CheckResult;
import dev.tactic.grading.judge.Judgement;
import dev.tactic.grading.judge.Standing;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Source;
import dev.tactic.views.text.Listings;
import dev.tactic.views.text.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One of a student's files in full, with the lines at fault marked.
 *
 * @param leftOut how many lines at its end are not shown
 */
record MarkedListing(String name, List<NumberedLine> lines, int leftOut) {
  private static final int MOST_LINES = 5000;
  private static final int MOST_COLUMNS = 400;

  /**
   * One line.
   *
   * @param fault whether it is in a clause that something was blamed on
   * @param labels on such a clause's first line, what was blamed on it
   */
  record NumberedLine(int number, String text, boolean fault, String labels) {}

  static List<MarkedListing> of(Judgement judgement) {
    Map<Location, Set<String>> blamed = new LinkedHashMap<>();
    BiConsumer<@Nullable Location, String> blame =
        (place, label) -> {
          if (place != null) {
            blamed.computeIfAbsent(place, key -> new LinkedHashSet<>()).add(label);
          }
        };
    judgement.outcome().loadErrors().forEach(error -> blame.accept(error.location(), "load error"));
    for (CheckResult part : judgement.outcome().checks()) {
      SeatResult seat = part.finding().seat();
      if (!part.passed() && Standing.of(part) != Standing.EXCUSED) {
        blame.accept(part.finding().source(), part.check().name());
      }
      if (seat != null) {
        seat.caveats().forEach(caveat -> blame.accept(caveat.source(), "caveat"));
        if (seat.refutation() != null) {
          seat.refutation()
              .diagnosis()
              .clues()
              .forEach(clue -> blame.accept(clue.source(), "look here"));
        }
      }
    }
    return judgement.sources().stream()
        .map(source -> of(source, blamed, judgement.listings()))
        .toList();
  }

  private static MarkedListing of(
      Source source, Map<Location, Set<String>> blamed, Listings listings) {
    Set<Integer> faults = new HashSet<>();
    Map<Integer, Set<String>> labels = new HashMap<>();
    blamed.forEach(
        (place, own) -> {
          if (place.file().equals(source.name()) || place.file().equals("./" + source.name())) {
            faults.add(place.line());
            listings.clauseAt(place).forEach(quoted -> faults.add(quoted.number()));
            labels.computeIfAbsent(place.line(), line -> new LinkedHashSet<>()).addAll(own);
          }
        });
    List<String> all = source.text().lines().toList();
    List<NumberedLine> lines = new ArrayList<>();
    for (int number = 1; number <= Math.min(all.size(), MOST_LINES); number++) {
      lines.add(
          new NumberedLine(
              number,
              Wording.shortened(all.get(number - 1).replace("\t", "    "), MOST_COLUMNS),
              faults.contains(number),
              String.join(" · ", labels.getOrDefault(number, Set.of()))));
    }
    return new MarkedListing(source.name(), lines, all.size() - lines.size());
  }
}
