package dev.tactic.plancompiler.formula;

import static dev.tactic.plancompiler.formula.Condition.FALSE;
import static dev.tactic.plancompiler.formula.Condition.TRUE;

import dev.tactic.plancompiler.formula.Condition.All;
import dev.tactic.plancompiler.formula.Condition.Among;
import dev.tactic.plancompiler.formula.Condition.Any;
import dev.tactic.plancompiler.formula.Condition.Not;
import dev.tactic.plancompiler.formula.Condition.Within;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongBinaryOperator;

/** Builds conditions. It finds the contradictions that are plain to see, and no others. */
public final class Conditions {
  /** A longer conjunction stays whole inside another, so that its result can be shared. */
  private static final int LONGEST_SPLICED = 6;

  private final Map<Condition.Form, Condition> known = new HashMap<>();
  private final CompileBudget budget;

  public Conditions(CompileBudget budget) {
    this.budget = budget;
  }

  public Condition matches(CellPattern pattern) {
    if (pattern.isImpossible()) {
      return FALSE;
    }
    return pattern.cells() == 0 ? TRUE : share(new All(pattern, List.of()), pattern, List.of());
  }

  public Condition among(LongBinaryOperator cells, long bit) {
    return share(new Among(cells, bit), CellPattern.ANYTHING, -1, 0);
  }

  public Condition within(Quantity quantity, long from, long to) {
    long low = Math.max(from, quantity.low());
    long high = Math.min(to, quantity.high());
    if (low > high) {
      return FALSE;
    }
    if (low == quantity.low() && high == quantity.high()) {
      return TRUE;
    }
    if (quantity.low() == 0 && (high == 0 || (low == 1 && high == quantity.high()))) {
      List<Condition> counted = counted(quantity);
      if (!counted.isEmpty()) {
        return high == 0 ? not(any(counted)) : any(counted);
      }
    }
    return share(
        new Within(quantity, low, high),
        CellPattern.ANYTHING,
        quantity.support(),
        quantity.depth());
  }

  public Condition not(Condition condition) {
    if (condition == TRUE || condition == FALSE) {
      return condition == TRUE ? FALSE : TRUE;
    }
    if (condition.isAboutOneCell()) {
      return matches(condition.implied().opposite());
    }
    if (condition.form() instanceof Not not) {
      return not.inner();
    }
    if (condition.form() instanceof Within range) {
      if (range.low() == range.quantity().low()) {
        return within(range.quantity(), range.high() + 1, Long.MAX_VALUE);
      }
      if (range.high() == range.quantity().high()) {
        return within(range.quantity(), Long.MIN_VALUE, range.low() - 1);
      }
    }
    if (condition.form() instanceof Any any && areAboutOneCellEach(any.parts())) {
      CellPattern none = CellPattern.ANYTHING;
      for (Condition part : any.parts()) {
        none = none.and(part.implied().opposite());
      }
      return matches(none);
    }
    return share(new Not(condition), CellPattern.ANYTHING, List.of(condition));
  }

  public Condition and(Condition first, Condition second) {
    if (first == TRUE || second == FALSE || first == second) {
      return second;
    }
    if (second == TRUE || first == FALSE) {
      return first;
    }
    return first.isPattern() && second.isPattern()
        ? matches(first.implied().and(second.implied()))
        : all(List.of(first, second));
  }

  public Condition or(Condition first, Condition second) {
    return first == FALSE ? second : second == FALSE ? first : any(List.of(first, second));
  }

  public Condition all(List<Condition> conditions) {
    CellPattern pattern = CellPattern.ANYTHING;
    Set<Condition> parts = new LinkedHashSet<>();
    for (Condition condition : conditions) {
      pattern = pattern.and(condition.implied());
      if (condition.form() instanceof All all && all.parts().size() <= LONGEST_SPLICED) {
        parts.addAll(all.parts());
      } else {
        parts.add(condition);
      }
    }
    if (pattern.isImpossible() || parts.contains(FALSE)) {
      return FALSE;
    }
    List<Condition> needed = new ArrayList<>();
    for (Condition part : parts) {
      if (contradicts(part, pattern, parts)) {
        return FALSE;
      }
      if (!(part.form() instanceof Not not && not.inner().implied().and(pattern).isImpossible())) {
        needed.add(part);
      }
    }
    if (needed.isEmpty()) {
      return matches(pattern);
    }
    return needed.size() == 1 && needed.get(0).implied().implies(pattern)
        ? needed.get(0)
        : share(new All(pattern, List.copyOf(needed)), pattern, needed);
  }

  public Condition any(List<Condition> conditions) {
    Set<Condition> parts = new LinkedHashSet<>();
    for (Condition condition : conditions) {
      parts.addAll(condition.form() instanceof Any any ? any.parts() : List.of(condition));
    }
    if (parts.size() <= 1) {
      return parts.isEmpty() ? FALSE : parts.iterator().next();
    }
    List<Condition> distinct = List.copyOf(parts);
    CellPattern common = distinct.get(0).implied();
    long support = 0;
    for (Condition part : distinct) {
      if (part == TRUE || (part.form() instanceof Not not && parts.contains(not.inner()))) {
        return TRUE;
      }
      common = common.common(part.implied());
      support |= part.support();
    }
    if (Long.bitCount(support) == 1 && areAboutOneCellEach(distinct)) {
      return matches(common);
    }
    if (distinct.size() == 2 && not(distinct.get(0)) == distinct.get(1)) {
      return TRUE;
    }
    return share(new Any(distinct), common, distinct);
  }

  /** The conditions that a quantity counts; none unless it is a plain count. */
  private static List<Condition> counted(Quantity quantity) {
    List<Condition> counted = new ArrayList<>();
    if (quantity.form() instanceof Quantity.Fold fold
        && fold.combiner() == Quantity.Combiner.SUM
        && fold.start() == 0) {
      for (Quantity.Item item : fold.items()) {
        if (!item.value().equals(Quantity.of(1))) {
          return List.of();
        }
        counted.add(item.when());
      }
    }
    return counted;
  }

  private static boolean contradicts(Condition part, CellPattern pattern, Set<Condition> parts) {
    if (part.form() instanceof Not not) {
      return parts.contains(not.inner())
          || (not.inner().form() instanceof All all
              && pattern.implies(all.pattern())
              && parts.containsAll(all.parts()));
    }
    if (part.form() instanceof Within range && parts.size() <= 2 * LONGEST_SPLICED) {
      for (Condition other : parts) {
        if (other.form() instanceof Within second
            && second.quantity().equals(range.quantity())
            && second.low() > range.high()) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean areAboutOneCellEach(List<Condition> conditions) {
    for (Condition condition : conditions) {
      if (!condition.isAboutOneCell()) {
        return false;
      }
    }
    return true;
  }

  private Condition share(Condition.Form form, CellPattern implied, List<Condition> parts) {
    budget.charge(parts.size() / 8);
    long support = implied.cells();
    int depth = 0;
    for (Condition part : parts) {
      support |= part.support();
      depth = Math.max(depth, part.depth());
    }
    return share(form, implied, support, depth);
  }

  private Condition share(
      Condition.Form form, CellPattern implied, long support, int depthOfParts) {
    Condition condition = known.get(form);
    if (condition == null) {
      budget.chargeFormula(depthOfParts);
      condition = new Condition(form, implied, support, depthOfParts + 1);
      known.put(form, condition);
    }
    return condition;
  }
}
