package dev.tactic.plancompiler.circuit;

import dev.tactic.plancompiler.formula.CellPattern;
import java.util.ArrayList;
import java.util.List;

/** One way for a condition to hold: the pattern matches, and then the checks pass. */
record GuardedPattern(CellPattern pattern, List<RangeCheck> checks) {
  GuardedPattern and(GuardedPattern other) {
    List<RangeCheck> both = new ArrayList<>(checks);
    both.addAll(other.checks);
    return new GuardedPattern(pattern.and(other.pattern), both);
  }
}
