package dev.tactic.plancompiler;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.plancompiler.circuit.Evaluation;
import dev.tactic.plancompiler.circuit.Node;
import dev.tactic.prolog.Engine;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A program's plans for one board and seat, as immutable data that threads share. It answers as the
 * engine would in the state that it was compiled from, or says which plan the engine must run.
 */
public final class CompiledPlans {
  /** In place of a cell: every plan fails, or one cuts and fails. */
  public static final int NO_MOVE = 0;

  /**
   * In place of a cell: the earlier plans fail without a trace, and the engine must run the rest,
   * from this one.
   */
  public static final int ASK_ENGINE = 0xFF;

  /** A step holds the plan's number above the cell's byte. */
  static final int PLAN_SHIFT = 8;

  private final Board board;

  /** By plan, why the engine runs it, or null if it never does. */
  private final List<@Nullable String> obstacles;

  private final Node steps;

  private final @Nullable Node choices;
  private final int slots;

  CompiledPlans(
      Board board,
      List<@Nullable String> obstacles,
      Node steps,
      @Nullable Node choices,
      int slots) {
    this.board = board;
    this.obstacles = obstacles;
    this.steps = steps;
    this.choices = choices;
    this.slots = slots;
  }

  /**
   * Compiles the plans that an engine holds. It must hold the beliefs too.
   *
   * @param inferenceLimit a plan that might come near it is left to the engine, which counts
   */
  public static CompiledPlans compile(
      Engine engine, Board board, Mark seat, boolean allChoices, long inferenceLimit) {
    return new Compilation(engine, board, seat, allChoices, inferenceLimit).run();
  }

  public static int cell(int step) {
    return step & ASK_ENGINE;
  }

  public static int plan(int step) {
    return step >>> PLAN_SHIFT;
  }

  /** Working memory for one thread. */
  public Evaluation newFrame() {
    return new Evaluation(board, slots);
  }

  /** Why the engine runs a plan, in all positions or in some. */
  public Optional<String> obstacle(int plan) {
    return Optional.ofNullable(obstacles.get(plan));
  }

  /**
   * The first plan that does something in the frame's position, and what: read the step with {@link
   * #plan} and {@link #cell}. The cell may be taken.
   */
  public int step(Evaluation frame) {
    return (int) frame.value(steps);
  }

  /** The cells of all solutions with the first one's reason, or none if the engine must tell. */
  public long choices(Evaluation frame) {
    return choices == null ? 0 : frame.value(choices);
  }
}
