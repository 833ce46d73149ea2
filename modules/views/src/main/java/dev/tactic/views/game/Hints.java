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
  private final Map<Board, Solver> solvers = new HashMap<>();
  private final BooleanSupplier cancelled;

  public Hints(BooleanSupplier cancelled) {
    this.cancelled = cancelled;
  }

  /**
   * Each free cell's value, for the side that would play it.
   *
   * @throws Solver.Cancelled when it is cancelled
   */
  public Map<Integer, Value> values(Position position) {
    Map<Integer, Value> values = new LinkedHashMap<>();
    if (!position.isOver()) {
      Solver solver =
          solvers.computeIfAbsent(position.board(), board -> new Solver(board, cancelled));
      for (int cell : position.legalCells()) {
        values.put(cell, solver.value(position.play(cell)).opposite());
      }
    }
    return values;
  }
}
