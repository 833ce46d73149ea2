package dev.tactic.plancompiler.circuit;

import dev.tactic.game.Board;
import dev.tactic.plancompiler.formula.CellPattern;
import dev.tactic.plancompiler.formula.CompileBudget;
import dev.tactic.plancompiler.formula.Condition;
import dev.tactic.plancompiler.formula.Quantity;
import dev.tactic.plancompiler.formula.Quantity.Combiner;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongBinaryOperator;

/**
 * Turns formulas into nodes. A row whose pattern does not match costs next to nothing, so the aim
 * is to move as much of each condition as it can into patterns, at the price of more rows.
 */
public final class CircuitBuilder {
  /** The most rows that multiplying out a conjunction may give. */
  private static final int LARGEST_PRODUCT = 32;

  /** The most rows of one condition that are copied into the scans that use it. */
  private static final int MOST_COPIED = 48;

  /** A pattern on this many cells matches so seldom that what follows it may be slow. */
  private static final int SELECTIVE_CELLS = 3;

  private final Board board;
  private final CompileBudget budget;
  private final Map<Quantity, Node> nodes = new HashMap<>();
  private final Map<LongBinaryOperator, Node> calls = new HashMap<>();
  private final Map<Condition, RangeCheck> checks = new HashMap<>();
  private final Map<Condition, List<GuardedPattern>> cases = new HashMap<>();
  private Evaluation scratch;
  private int slots;

  public CircuitBuilder(Board board, CompileBudget budget) {
    this.board = board;
    this.budget = budget;
    scratch = new Evaluation(board, 0);
  }

  /** How many slots a frame needs for the nodes made so far. */
  public int slots() {
    return slots;
  }

  public Node node(Quantity quantity) {
    Node node = nodes.get(quantity);
    if (node == null) {
      if (quantity.form() instanceof Quantity.Fold fold) {
        node = scan(fold.combiner(), fold.start(), rows(fold.items()));
      } else if (quantity.form() instanceof Quantity.Calculation sum) {
        node = new Node.Calculation(slots++, sum.operator(), node(sum.left()), node(sum.right()));
      } else {
        node = new Node.Constant(slots++, quantity.low());
      }
      nodes.put(quantity, node);
    }
    return node;
  }

  /** Does ahead of time whatever is costly in wiring a condition. */
  public void prepare(Condition condition) {
    budget.charge(copiedCases(condition).size());
  }

  private List<RowScan.Row> rows(List<Quantity.Item> items) {
    List<RowScan.Row> rows = new ArrayList<>();
    for (int index = 0; index < items.size(); index++) {
      Quantity value = items.get(index).value();
      Node node = value.isConstant() ? null : node(value);
      for (GuardedPattern when : copiedCases(items.get(index).when())) {
        rows.add(new RowScan.Row(when, index, node, value.low()));
      }
    }
    return rows;
  }

  private Node scan(Combiner combiner, long start, List<RowScan.Row> rows) {
    RowScan scan = new RowScan(slots++, board, combiner, start, rows);
    budget.charge(rows.size() + scan.size() / 8);
    return scan;
  }

  private RangeCheck anyOf(List<GuardedPattern> ways) {
    List<RowScan.Row> rows = new ArrayList<>();
    for (GuardedPattern way : ways) {
      rows.add(new RowScan.Row(way, 0, null, 1));
    }
    return RangeCheck.isNotZero(scan(Combiner.FIRST, 0, rows), -1);
  }

  private RangeCheck check(Condition condition) {
    RangeCheck check = checks.get(condition);
    if (check == null) {
      if (condition.form() instanceof Condition.Not not) {
        check = check(not.inner()).negated();
      } else if (condition.form() instanceof Condition.Within range) {
        check = new RangeCheck(node(range.quantity()), -1, range.low(), range.high(), true);
      } else if (condition.form() instanceof Condition.Among among) {
        Node call = calls.computeIfAbsent(among.cells(), cells -> new Node.Call(slots++, cells));
        check = RangeCheck.isNotZero(call, among.bit());
      } else {
        check = anyOf(cases(condition));
      }
      checks.put(condition, check);
    }
    return check;
  }

  private GuardedPattern whole(Condition condition) {
    return new GuardedPattern(condition.implied(), List.of(check(condition)));
  }

  private List<GuardedPattern> copiedCases(Condition condition) {
    List<GuardedPattern> ways = cases(condition);
    return ways.size() <= MOST_COPIED ? ways : List.of(whole(condition));
  }

  private List<GuardedPattern> cases(Condition condition) {
    List<GuardedPattern> ways = cases.get(condition);
    if (ways == null) {
      if (condition.form() instanceof Condition.All all) {
        ways = product(all);
      } else if (condition.form() instanceof Condition.Any any) {
        Set<GuardedPattern> distinct = new LinkedHashSet<>();
        for (Condition part : any.parts()) {
          distinct.addAll(copiedCases(part));
        }
        ways = List.copyOf(distinct);
      } else {
        ways = covered(condition);
      }
      budget.charge(1 + ways.size() / 4);
      cases.put(condition, ways);
    }
    return ways;
  }

  private List<GuardedPattern> covered(Condition condition) {
    long cells = condition.support();
    if (Long.bitCount(cells) <= PatternCover.MOST_CELLS) {
      RangeCheck check = check(condition);
      if (scratch.slots() < slots) {
        scratch = new Evaluation(board, 2 * slots);
      }
      budget.charge(PatternCover.fillings(cells) / 4);
      List<GuardedPattern> ways = PatternCover.of(check, cells, scratch);
      if (ways.size() <= LARGEST_PRODUCT) {
        return ways;
      }
    }
    return List.of(whole(condition));
  }

  private List<GuardedPattern> product(Condition.All all) {
    List<GuardedPattern> ways = List.of(new GuardedPattern(all.pattern(), List.of()));
    List<Condition> parts = new ArrayList<>(all.parts());
    if (parts.size() > 1) {
      // Parts on few cells come first, as they narrow the pattern; the rest keep their order.
      parts.sort(
          Comparator.comparing(part -> Long.bitCount(part.support()) > PatternCover.MOST_CELLS));
    }
    for (Condition part : parts) {
      boolean small = Long.bitCount(part.support()) <= PatternCover.MOST_CELLS;
      boolean unselective = ways.size() == 1 && isUnselective(ways.get(0).pattern());
      List<GuardedPattern> factors =
          small || unselective ? copiedCases(part) : List.of(whole(part));
      List<GuardedPattern> product = multiply(ways, factors);
      ways =
          unselective || product.size() <= LARGEST_PRODUCT
              ? product
              : multiply(ways, List.of(whole(part)));
    }
    return ways;
  }

  private static boolean isUnselective(CellPattern pattern) {
    return Long.bitCount(pattern.cells()) < SELECTIVE_CELLS;
  }

  private List<GuardedPattern> multiply(List<GuardedPattern> lefts, List<GuardedPattern> rights) {
    budget.charge((long) lefts.size() * rights.size());
    List<GuardedPattern> product = new ArrayList<>();
    for (GuardedPattern left : lefts) {
      for (GuardedPattern right : rights) {
        if (!left.pattern().and(right.pattern()).isImpossible()) {
          product.add(left.and(right));
        }
      }
    }
    return product;
  }
}
