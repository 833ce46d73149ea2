package dev.tactic.grading.judge;

import dev.tactic.analysis.assignment.Credit;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the reports need to know of a task. It is stored with a class's results.
 *
 * @param title the assignment's; empty without an assignment file
 * @param description as in {@code 3x3, line 3, goal never-loses}
 * @param shape the board's rows, columns and line, and then a 1 if it has gravity
 * @param scheme a digest of all that decides the points; null in a folder from before version 3
 */
public record TaskOutline(
    String title,
    String description,
    List<Integer> shape,
    List<Mark> seats,
    BigDecimal points,
    boolean partial,
    List<Criterion> checks,
    @Nullable String scheme) {
  /** One check of the assignment. */
  public record Criterion(String name, BigDecimal points, boolean byHand) {
    public Criterion {
      points = new BigDecimal(Credit.text(points));
    }
  }

  public TaskOutline {
    shape = List.copyOf(shape);
    seats = List.copyOf(seats);
    checks = List.copyOf(checks);
  }

  /** Without a file the checks are the seats, which have their own columns in every report. */
  public boolean hasAssignmentFile() {
    return !title.isEmpty();
  }

  public Board board() {
    Board plain = Board.of(shape.get(0), shape.get(1));
    return (shape.size() > 3 ? plain.withGravity() : plain).withLine(shape.get(2));
  }
}
