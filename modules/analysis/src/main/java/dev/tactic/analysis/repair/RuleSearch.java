package dev.tactic.analysis.repair;

import dev.tactic.game.Board;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Chooses the general rules for a program. On the smallest board it tries every set, the smallest
 * first, for one that leaves no mistake. Where there is none, and on larger boards, it adds one
 * rule at a time for as long as that saves exceptions. Effort is counted.
 */
final class RuleSearch {
  static final int MOST_CELLS_FOR_EVERY_SET = 9;
  private static final long VISITS_FOR_EVERY_SET = 6_000_000;
  private static final long VISITS_ONE_AT_A_TIME = 3_000_000;

  /** A program with more alternatives gets its rules among the first of them, or at the end. */
  private static final int MOST_SLOTS = 16;

  private final Board board;
  private final List<RuleModel> seats;

  /** The latest first, so that a new rule overrules as few of the author's as it can. */
  private final List<Integer> slots;

  private long budgetEnd;

  RuleSearch(Board board, List<RuleModel> seats, List<Integer> allSlots) {
    this.board = board;
    this.seats = seats;
    slots = new ArrayList<>(allSlots);
    if (slots.size() > MOST_SLOTS) {
      slots.subList(MOST_SLOTS - 1, slots.size() - 1).clear();
    }
    Collections.reverse(slots);
  }

  /** In the order in which they are to stand. */
  List<GeneralRule.Placed> find() {
    budgetEnd = visits() + VISITS_FOR_EVERY_SET;
    int most = board.cells() <= MOST_CELLS_FOR_EVERY_SET ? GeneralRule.values().length : 0;
    for (int size = 1; size <= most; size++) {
      List<GeneralRule.Placed> rules = new ArrayList<>();
      if (completes(rules, size)) {
        return rules;
      }
    }
    budgetEnd = visits() + VISITS_ONE_AT_A_TIME;
    return oneAtATime();
  }

  /** Adds less urgent rules, at no earlier place, until there are that many and they are sound. */
  private boolean completes(List<GeneralRule.Placed> rules, int size) {
    if (rules.size() == size) {
      return mistakes(rules, 1) == 0;
    }
    GeneralRule.Placed last = rules.isEmpty() ? null : rules.get(rules.size() - 1);
    for (int slot : slots) {
      for (GeneralRule rule : GeneralRule.values()) {
        if (visits() < budgetEnd
            && (last == null || (rule.compareTo(last.rule()) > 0 && slot >= last.slot()))) {
          rules.add(new GeneralRule.Placed(rule, slot));
          if (completes(rules, size)) {
            return true;
          }
          rules.remove(rules.size() - 1);
        }
      }
    }
    return false;
  }

  private List<GeneralRule.Placed> oneAtATime() {
    List<GeneralRule.Placed> best = List.of();
    int fewest = mistakes(best, Integer.MAX_VALUE);
    for (List<GeneralRule.Placed> known = null; !best.equals(known); ) {
      known = best;
      // A rule must save more than the one exception that could stand in its place. Where the count
      // comes from a sample of the positions, it must save half of many.
      boolean sampled = board.cells() > MOST_CELLS_FOR_EVERY_SET;
      int bound = sampled ? Math.min(fewest / 2, fewest - 8) : fewest - 1;
      for (List<GeneralRule.Placed> longer : withOneMore(known)) {
        int count = bound > 0 && visits() < budgetEnd ? mistakes(longer, bound) : Integer.MAX_VALUE;
        if (count < bound) {
          best = longer;
          fewest = count;
          bound = count;
        }
      }
    }
    return best;
  }

  private List<List<GeneralRule.Placed>> withOneMore(List<GeneralRule.Placed> rules) {
    List<List<GeneralRule.Placed>> all = new ArrayList<>();
    for (GeneralRule rule : GeneralRule.values()) {
      for (int slot :
          rules.stream().anyMatch(it -> it.rule() == rule) ? List.<Integer>of() : slots) {
        List<GeneralRule.Placed> longer = new ArrayList<>(rules);
        longer.add(new GeneralRule.Placed(rule, slot));
        longer.sort(
            Comparator.comparingInt(GeneralRule.Placed::slot)
                .thenComparing(GeneralRule.Placed::rule));
        all.add(longer);
      }
    }
    return all;
  }

  private int mistakes(List<GeneralRule.Placed> rules, int limit) {
    int count = 0;
    for (RuleModel seat : seats) {
      count += count < limit ? seat.mistakes(rules, limit - count) : 0;
    }
    return count;
  }

  private long visits() {
    long visits = 0;
    for (RuleModel seat : seats) {
      visits += seat.visits();
    }
    return visits;
  }
}
