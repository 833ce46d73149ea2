package dev.tactic.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * Finds exact values on one board. It remembers what it has learnt, so keep one for many positions.
 * It serves one thread. Node counts depend only on the questions asked so far.
 */
public final class Solver {
  /**
   * A solved position.
   *
   * @param value for the side to move
   * @param best the cells that keep the value, ascending; none where the game is over
   * @param nodes the positions searched for this answer
   */
  public record Answer(Value value, List<Integer> best, long nodes) {}

  /** The caller asked the solver to stop. The solver stays usable. */
  public static final class Cancelled extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Cancelled() {
      super("The solver was cancelled", null, false, false);
    }
  }

  /** Decides whether the attacker can force a win, where neither side has a line yet. */
  private interface Search {
    boolean attackerWins(long attacker, long defender, boolean attackerMoves);
  }

  /**
   * A node with gravity has few moves and no lines to weigh, and takes about this much less time.
   */
  private static final int CHEAPER_WITH_GRAVITY = 20;

  private final Board board;
  private final NodeBudget effort;
  private final Search search;

  public Solver(Board board) {
    this(board, () -> false);
  }

  /** A solver that asks every few milliseconds whether to throw {@link Cancelled}. */
  public Solver(Board board, BooleanSupplier cancelled) {
    this.board = board;
    effort = new NodeBudget(cancelled);
    search =
        board.gravity()
            ? new DropSearch(board, effort)::attackerWins
            : new WinSearch(board, effort)::attackerWins;
  }

  /** The budget on a board that takes about as long as this many nodes do without gravity. */
  public static long budget(Board board, long nodes) {
    return board.gravity() ? CHEAPER_WITH_GRAVITY * nodes : nodes;
  }

  /** The value for the side to move. A game that the other side has won is a loss. */
  public Value value(Position position) {
    return valueWithin(position, Long.MAX_VALUE).orElseThrow();
  }

  /** The value, or nothing if it takes more than {@code nodeBudget} nodes. */
  public Optional<Value> valueWithin(Position position, long nodeBudget) {
    begin(position, nodeBudget);
    try {
      return Optional.of(exact(position));
    } catch (NodeBudget.Exhausted exhausted) {
      return Optional.empty();
    }
  }

  /** The value and the cells that keep it. */
  public Answer solve(Position position) {
    return solveWithin(position, Long.MAX_VALUE).orElseThrow();
  }

  /** The value and the best cells, or nothing if they take more than {@code nodeBudget} nodes. */
  public Optional<Answer> solveWithin(Position position, long nodeBudget) {
    begin(position, nodeBudget);
    try {
      Value value = exact(position);
      List<Integer> best = new ArrayList<>();
      for (int cell : position.legalCells()) {
        if (value == Value.LOSS || !reaches(position.play(cell), next(value.opposite()))) {
          best.add(cell);
        }
      }
      return Optional.of(new Answer(value, List.copyOf(best), nodes()));
    } catch (NodeBudget.Exhausted exhausted) {
      return Optional.empty();
    }
  }

  /**
   * Whether the side to move gets this value or a better one, or nothing if that takes more than
   * {@code nodeBudget} nodes. This is often far cheaper than the value.
   */
  public Optional<Boolean> reachesWithin(Position position, Value atLeast, long nodeBudget) {
    begin(position, nodeBudget);
    try {
      return Optional.of(reaches(position, atLeast));
    } catch (NodeBudget.Exhausted exhausted) {
      return Optional.empty();
    }
  }

  /** The positions searched for the latest question. */
  public long nodes() {
    return effort.nodes();
  }

  private void begin(Position position, long nodeBudget) {
    if (!position.board().equals(board)) {
      throw new IllegalArgumentException("This solver is for " + board + ": " + position.board());
    }
    effort.begin(nodeBudget);
  }

  private static Value next(Value value) {
    return value == Value.LOSS ? Value.DRAW : Value.WIN;
  }

  private Value exact(Position position) {
    if (reaches(position, Value.WIN)) {
      return Value.WIN;
    }
    return reaches(position, Value.DRAW) ? Value.DRAW : Value.LOSS;
  }

  private boolean reaches(Position position, Value atLeast) {
    long mine = position.mine();
    long theirs = position.theirs();
    if (atLeast == Value.LOSS || board.rules().hasLine(mine)) {
      return true;
    }
    if (board.rules().hasLine(theirs)) {
      return false;
    }
    return atLeast == Value.WIN
        ? search.attackerWins(mine, theirs, true)
        : !search.attackerWins(theirs, mine, false);
  }
}
