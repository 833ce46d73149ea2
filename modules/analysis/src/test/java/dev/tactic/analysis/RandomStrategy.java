package dev.tactic.analysis;

import dev.tactic.game.Board;
import dev.tactic.game.Dice;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.game.Solver;
import dev.tactic.players.Decision;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.Player;
import dev.tactic.players.Seat;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Snapshot;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A strategy that follows from a seed: perfect play, spoilt here and there by a careless move, a
 * fault or a limit. Where that happens may depend on a draw and on what it remembers.
 *
 * @param rarity one move in this many is spoilt
 */
record RandomStrategy(long seed, int rarity, boolean draws, boolean remembers) implements Player {
  /** A cell and the next memory, or else a failure. */
  record Step(int cell, int memory, MoveFailure.Kind failure) {}

  private record Memory(int value) implements Snapshot {
    @Override
    public long bytes() {
      return Integer.BYTES;
    }
  }

  private static final Map<Position, Solver.Answer> SOLVED = new ConcurrentHashMap<>();
  private static final List<MoveFailure.Kind> FAILURES =
      List.of(
          MoveFailure.Kind.ILLEGAL_MOVE,
          MoveFailure.Kind.NO_MOVE,
          MoveFailure.Kind.ERROR,
          MoveFailure.Kind.INFERENCE_LIMIT);
  private static final Map<Board, Solver> SOLVERS = new ConcurrentHashMap<>();

  static Solver.Answer solved(Position position) {
    return SOLVED.computeIfAbsent(
        position,
        unknown -> {
          Solver solver = SOLVERS.computeIfAbsent(position.board(), Solver::new);
          synchronized (solver) {
            return solver.solve(position);
          }
        });
  }

  /** How many outcomes its draw has here. */
  int range(Position position, int memory) {
    return draws && dice(position, memory, -1).below(4) == 0 ? 2 + position.plies() % 2 : 1;
  }

  Step step(Position position, int memory, int draw) {
    Dice dice = dice(position, memory, draw);
    int next = remembers ? dice.below(3) : memory;
    if (dice.below(rarity) > 0) {
      return new Step(dice.pick(solved(position).best()), next, null);
    }
    return dice.below(3) == 0
        ? new Step(0, next, dice.pick(FAILURES))
        : new Step(dice.pick(position.freeCells()), next, null);
  }

  private Dice dice(Position position, int memory, int draw) {
    long key = ((position.x() << 16 | position.o()) << 4 | memory) * 8 + draw;
    return new Dice(new Dice(seed).nextLong() ^ key);
  }

  @Override
  public String name() {
    return toString();
  }

  @Override
  public Seat seat(Board board, Mark mark, Host host) {
    return new Seated(host);
  }

  private final class Seated implements Seat {
    private final Host host;
    private int memory;

    Seated(Host host) {
      this.host = host;
    }

    @Override
    public Decision decide(Position position) {
      int range = range(position, memory);
      Step step = step(position, memory, range == 1 ? 0 : (int) host.draw(range, null));
      memory = step.memory();
      if (step.failure() != null) {
        throw new MoveFailure(step.failure(), "as the seed has it", null);
      }
      return new Decision(step.cell(), "the seed", List.of(step.cell()), null);
    }

    @Override
    public Snapshot memory() {
      return new Memory(memory);
    }

    @Override
    public void recall(Snapshot earlier) {
      memory = ((Memory) earlier).value();
    }

    @Override
    public Seat copy(Host other) {
      Seat copy = new Seated(other);
      copy.recall(memory());
      return copy;
    }
  }
}
