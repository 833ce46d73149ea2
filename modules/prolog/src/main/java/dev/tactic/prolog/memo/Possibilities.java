package dev.tactic.prolog.memo;

import dev.tactic.prolog.unification.StoredTerm;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All that a call can do, with any luck, after some answers. The root stands for the call itself,
 * and each branch for one more answer or for the failure.
 */
final class Possibilities {
  /** The values of the variables that the caller can see; null for the failure, and in the root. */
  final @Nullable StoredTerm answer;

  /** How many answers lead here. */
  final int level;

  /** In the order in which a count through the draws meets them. */
  final List<Possibilities> next = new ArrayList<>(1);

  /** The most that any luck takes to get here from the answer before. */
  long work;

  boolean leavesChoices;

  /**
   * In the root: below this level, every branch has all its own. A trial may be stopped half way.
   */
  int levelsKnown;

  Possibilities(@Nullable StoredTerm answer, int level) {
    this.answer = answer;
    this.level = level;
  }

  /** The branch for this outcome, which is added if it is new. */
  Possibilities after(@Nullable StoredTerm outcome) {
    for (Possibilities known : next) {
      if (Objects.equals(known.answer, outcome)) {
        return known;
      }
    }
    next.add(new Possibilities(outcome, level + 1));
    return next.get(next.size() - 1);
  }
}
