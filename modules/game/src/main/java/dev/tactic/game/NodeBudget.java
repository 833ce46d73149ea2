package dev.tactic.game;

import java.util.function.BooleanSupplier;

/** Counts the nodes of one question, and ends the search at its budget or when it is cancelled. */
final class NodeBudget {
  private static final int NODES_BETWEEN_POLLS = 1 << 10;

  /** The budget is spent. */
  static final class Exhausted extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Exhausted() {
      super(null, null, false, false);
    }
  }

  private final BooleanSupplier cancelled;
  private long nodes;
  private long budget;

  NodeBudget(BooleanSupplier cancelled) {
    this.cancelled = cancelled;
  }

  void begin(long nodeBudget) {
    nodes = 0;
    budget = nodeBudget;
  }

  void countNode() {
    if (nodes >= budget) {
      throw new Exhausted();
    }
    if (++nodes % NODES_BETWEEN_POLLS == 0 && cancelled.getAsBoolean()) {
      throw new Solver.Cancelled();
    }
  }

  long nodes() {
    return nodes;
  }
}
