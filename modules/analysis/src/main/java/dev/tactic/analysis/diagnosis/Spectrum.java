package dev.tactic.analysis.diagnosis;

import dev.tactic.agent.Logic;
import dev.tactic.game.Position;
import dev.tactic.players.Clue;
import dev.tactic.players.explain.ProgramProbe;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Ranks clauses by how much more they succeed in misplayed positions than in well-played ones, or
 * how much less: spectrum-based fault localisation, by the Ochiai coefficient.
 */
final class Spectrum {
  private static final int MOST_POSITIONS = 30;
  private static final long INFERENCES = 600_000;

  /** How often one clause succeeded. */
  private static final class Count {
    int inWrong;
    int inRight;
  }

  private final Map<Rule, Count> counts = new LinkedHashMap<>();
  private final List<Rule> clauses = new ArrayList<>();
  private final Set<Integer> ran = new HashSet<>();
  private int wrong;
  private int right;

  Spectrum(ProgramProbe original, TestPositions tests) {
    ProgramProbe probe = original.at(original.position());
    probe.define(
        new Indicator("$ran", 1),
        (args, charge) -> {
          ran.add((int) ((Term.Int) args.get(0)).value());
          return List.of(args);
        });
    probe
        .ownRules()
        .forEach(
            (predicate, rules) -> {
              List<Rule> counted = new ArrayList<>();
              for (Rule rule : rules) {
                counted.add(
                    new Rule(
                        rule.head(),
                        Logic.and(rule.body(), Term.of("$ran", Term.integer(clauses.size()))),
                        rule.location()));
                clauses.add(rule);
                counts.put(rule, new Count());
              }
              probe.replace(predicate, counted);
            });
    List<Position> others = new ArrayList<>(tests.right);
    int step = tests.slow ? 1 : Math.max(1, tests.wrong.size() / MOST_POSITIONS);
    for (int index = 0;
        index < tests.wrong.size() && wrong < MOST_POSITIONS && probe.used() < INFERENCES;
        index += step) {
      Position misplayed = tests.wrong.get(index);
      wrong++;
      succeeding(probe, tests, misplayed).forEach(count -> count.inWrong++);
      // Fewer clauses run on a fuller board, so each is set against one that is as full.
      Position other =
          others.stream().filter(it -> it.plies() == misplayed.plies()).findFirst().orElse(null);
      if (other != null) {
        others.remove(other);
        right++;
        succeeding(probe, tests, other).forEach(count -> count.inRight++);
      }
    }
  }

  private List<Count> succeeding(ProgramProbe probe, TestPositions tests, Position position) {
    ran.clear();
    probe.move(position, tests.limit(position));
    return ran.stream()
        .map(clause -> Objects.requireNonNull(counts.get(clauses.get(clause))))
        .toList();
  }

  /** From 0 to 1. A clause that fails where it should not is as suspect as one that succeeds. */
  double suspicion(Rule clause) {
    Count count = counts.getOrDefault(clause, new Count());
    return Math.max(
        ochiai(count.inWrong, count.inRight), ochiai(wrong - count.inWrong, right - count.inRight));
  }

  private double ochiai(int inWrong, int inRight) {
    return inWrong == 0 ? 0 : inWrong / Math.sqrt((double) wrong * (inWrong + inRight));
  }

  /**
   * The clause that runs in nearly all the misplayed positions and in few others, if there is one.
   */
  Optional<Clue> clue() {
    return counts.entrySet().stream()
        .filter(
            each ->
                Math.min(wrong, right) >= MOST_POSITIONS / 4
                    && 5 * each.getValue().inWrong >= 4 * wrong
                    && 5 * each.getValue().inRight < right)
        .max(
            Comparator.comparingDouble(
                each -> ochiai(each.getValue().inWrong, each.getValue().inRight)))
        .map(
            each ->
                new Clue(
                    "This clause of "
                        + each.getKey().head().indicator()
                        + " succeeds in "
                        + each.getValue().inWrong
                        + " of "
                        + wrong
                        + " misplayed positions, and in "
                        + each.getValue().inRight
                        + " of "
                        + right
                        + " others.",
                    each.getKey().location()));
  }
}
