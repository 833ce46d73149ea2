package dev.tactic.players;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.game.Solver;
import dev.tactic.game.Value;
import dev.tactic.game.text.Numbers;
import dev.tactic.prolog.Host;
import java.util.List;
import java.util.Optional;

/** Plays a cell that keeps the position's value: a win or a block if it can, or else the lowest. */
final class PerfectPlayer implements Player {
  /** About a minute of search. Most positions of the largest boards are out of reach. */
  private static final long MOST_NODES = 10_000_000;

  @Override
  public String name() {
    return "perfect";
  }

  @Override
  public Seat seat(Board board, Mark mark, Host host) {
    Solver solver = new ReportingSolver(board, host).solver;
    return new StatelessSeat(this, board, mark) {
      @Override
      public Decision decide(Position position) {
        try {
          return best(solver, position);
        } catch (Solver.Cancelled cancelled) {
          throw new MoveFailure(MoveFailure.Kind.INTERRUPTED, "interrupted", null);
        }
      }
    };
  }

  /** A solver that tells the host how far it is, whenever it asks whether to stop. */
  private static final class ReportingSolver {
    final Solver solver;
    private final Host host;
    private final long budget;

    ReportingSolver(Board board, Host host) {
      this.host = host;
      budget = Solver.budget(board, MOST_NODES);
      solver = new Solver(board, this::report);
    }

    private boolean report() {
      host.progress(
          "Solving: "
              + Numbers.grouped(solver.nodes())
              + " of at most "
              + Numbers.grouped(budget)
              + " nodes");
      return host.interrupted();
    }
  }

  private static Decision best(Solver solver, Position position) {
    long wins = position.winningMoves(position.toMove());
    if (wins != 0) {
      return decision(Cells.lowest(wins), "Completing a line");
    }
    long blocks = position.winningMoves(position.toMove().opponent());
    if (blocks != 0) {
      return decision(Cells.lowest(blocks), "Blocking a line");
    }
    long budget = Solver.budget(position.board(), MOST_NODES);
    Value value = within(solver.valueWithin(position, budget));
    if (value == Value.LOSS) {
      return decision(Cells.lowest(position.moves()), "Every move loses against perfect play");
    }
    Value spoiler = value == Value.WIN ? Value.DRAW : Value.WIN;
    for (int cell : position.legalCells()) {
      if (!within(solver.reachesWithin(position.play(cell), spoiler, budget))) {
        return decision(cell, "This keeps the " + value);
      }
    }
    throw new IllegalStateException("No move keeps the value of " + position);
  }

  private static <T> T within(Optional<T> answer) {
    return answer.orElseThrow(
        () ->
            new MoveFailure(
                MoveFailure.Kind.INFERENCE_LIMIT,
                "the solver found no exact value within its budget of nodes; try a smaller board",
                null));
  }

  private static Decision decision(int cell, String why) {
    return new Decision(cell, why, List.of(cell), null);
  }
}
