package dev.tactic.players.discovery;

import dev.tactic.prolog.Indicator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the search for a predicate found.
 *
 * @param candidates those that could be the player. The first is, unless there is a doubt
 * @param doubt why none of them is taken, as a sentence without its full stop
 * @param outermost the program's predicates, those that reach the most first
 */
record SearchOutcome(
    List<Candidate> candidates, @Nullable String doubt, List<Indicator> outermost) {
  boolean isDecided() {
    return doubt == null && !candidates.isEmpty();
  }
}
