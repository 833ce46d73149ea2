package dev.tactic.views.game;

import dev.tactic.game.Board;
import dev.tactic.game.Position;
import dev.tactic.game.Solver;
import dev.tactic.game.Value;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** The overlay of exact values. It keeps what the solver has learnt, and serves one thread. */
public final class Hints {
  /** About a second for each column. */
  private static final long MOST_NODES_WITH_GRAVITY = 4_000_000;

  private final Map<Board, Solver> solvers = new HashMap<>();
  private final BooleanSupplier cancelled;

  public Hints(BooleanSupplier cancelled) {
    this.cancelled = cancelled;
  }

  /**
   * Each move's value, for the side that would play it. With gravity, those past the budget are
   * left out.
   *
   * @throws Solver.Cancelled when it is cancelled
   */
  public Map<Integer, Value> values(Position position) {
    Map<Integer, Value> values = new LinkedHashMap<>();
    if (!position.isOver()) {
      Solver solver =
          solvers.computeIfAbsent(position.board(), board -> new Solver(board, cancelled));
      for (int cell : position.legalCells()) {
        long budget = position.board().gravity() ? MOST_NODES_WITH_GRAVITY : Long.MAX_VALUE;
        solver
            .valueWithin(position.play(cell), budget)
            .ifPresent(value -> values.put(cell, value.opposite()));
      }
    }
    return values;
  }
}
