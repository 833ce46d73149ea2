package dev.tactic.grading.judge;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import java.math.BigDecimal;
import java.util.List;

/**
 * What the reports need to know of a task. It is stored with a class's results.
 *
 * @param title the assignment's; empty without one
 * @param description as in {@code 3x3, line 3, goal never-loses}
 * @param shape the board's rows, columns and line
 */
public record TaskOutline(
    String title,
    String description,
    List<Integer> shape,
    List<Mark> seats,
    BigDecimal points,
    boolean partial,
    List<Criterion> checks) {

  /** One check of the assignment. */
  public record Criterion(String name, BigDecimal points) {}

  public TaskOutline {
    shape = List.copyOf(shape);
    seats = List.copyOf(seats);
    checks = List.copyOf(checks);
  }

  public Board board() {
    return Board.of(shape.get(0), shape.get(1), shape.get(2));
  }
}
