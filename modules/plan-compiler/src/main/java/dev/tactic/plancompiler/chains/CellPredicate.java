package dev.tactic.plancompiler.chains;

import dev.tactic.game.Board;
import dev.tactic.prolog.Indicator;
import java.util.Optional;
import java.util.function.LongBinaryOperator;
import java.util.function.LongConsumer;

/**
 * The predicates of {@code library(tactic)} that choose cells: {@code name(+Mark, ?Row, ?Col)}.
 * Each depends on the board alone, and its solutions are the cells of one mask, ascending. The
 * engine and compiled guards both get that mask from here.
 */
public enum CellPredicate {
  /** At most one cell. A fourth argument gives the chain. */
  WINNING_CHAIN("winning_chain", 4),
  SAFE_CELL("safe_cell", 3),
  /** At most one cell. */
  HEAVIEST_SAFE_CELL("heaviest_safe_cell", 3),
  /** At most one cell. */
  HEAVIEST_CELL("heaviest_cell", 3);

  private final String predicate;
  private final int arity;

  CellPredicate(String predicate, int arity) {
    this.predicate = predicate;
    this.arity = arity;
  }

  public static Optional<CellPredicate> named(Indicator indicator) {
    for (CellPredicate candidate : values()) {
      if (candidate.predicate.equals(indicator.name()) && candidate.arity == indicator.arity()) {
        return Optional.of(candidate);
      }
    }
    return Optional.empty();
  }

  /**
   * From the marks of {@code Mark} and of the other side to the solutions. Threads may share it.
   */
  public LongBinaryOperator on(Board board) {
    LineTable lines = new LineTable(board);
    return (own, other) -> cells(lines, own, other, work -> {});
  }

  public String predicate() {
    return predicate;
  }

  public long cells(LineTable lines, long own, long other, LongConsumer charge) {
    long free = lines.board.all() & ~(own | other);
    ChainSearch chains = new ChainSearch(lines, charge);
    return switch (this) {
      case WINNING_CHAIN -> chains.shortestStart(own, other);
      case SAFE_CELL -> safe(chains, own, other, free);
      case HEAVIEST_SAFE_CELL ->
          heaviestSafe(chains, new CellWeights(lines, own, other), own, other, free);
      case HEAVIEST_CELL -> new CellWeights(lines, own, other).heaviest(free);
    };
  }

  private static long safe(ChainSearch chains, long own, long other, long free) {
    long safe = 0;
    for (long rest = free; rest != 0; rest &= rest - 1) {
      long cell = Long.lowestOneBit(rest);
      safe |= chains.wins(other, own | cell) ? 0 : cell;
    }
    return safe;
  }

  private static long heaviestSafe(
      ChainSearch chains, CellWeights weights, long own, long other, long free) {
    long untried = free;
    long cell = weights.heaviest(untried);
    while (cell != 0 && chains.wins(other, own | cell)) {
      untried &= ~cell;
      cell = weights.heaviest(untried);
    }
    return cell;
  }
}
