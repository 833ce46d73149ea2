package dev.tactic.players.discovery;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Dice;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Positions that tell a player from a helper, and a right spelling from a wrong one. They come from
 * a fixed seed and lie late in the game, where even a plain minimax answers at once. The cheapest
 * come first.
 */
record Exam(Board board, Mark seat, List<Question> questions) {
  /** What a position asks for. */
  enum Kind {
    /** Completing a line, while the opponent threatens to. */
    WIN,
    BLOCK,
    /** Neither side can complete a line. */
    QUIET
  }

  /**
   * A position that the mover has not lost.
   *
   * @param best the cells that keep its value
   */
  record Question(Position position, Kind kind, long best) {}

  private static final int ATTEMPTS = 400;
  private static final int QUIET_QUESTIONS = 10;

  static Exam of(Board board, Mark seat) {
    int few = (board.cells() % 2 == 1) == (seat == Mark.X) ? 3 : 4;
    Exam exam = new Exam(board, seat, new ArrayList<>());
    Dice dice = new Dice(1);
    for (int round = 0; round < 3; round++) {
      exam.add(Kind.WIN, few, dice);
      exam.add(Kind.BLOCK, few, dice);
    }
    exam.add(Kind.WIN, few == 3 ? 5 : few, dice);
    exam.add(Kind.BLOCK, few + 2, dice);
    for (int round = 0; round < QUIET_QUESTIONS; round++) {
      exam.add(Kind.QUIET, few + 2, dice);
    }
    return exam;
  }

  /** An open position with this many free cells, or fewer moves if every move would end it. */
  static Position randomPosition(Board board, int free, Dice dice) {
    Position position = Position.empty(board);
    while (board.cells() - position.plies() > free) {
      long open = position.free() & ~board.completions(position.marks(position.toMove()));
      if (open == 0) {
        break;
      }
      position = position.play(dice.pick(Cells.list(open)));
    }
    return position;
  }

  /**
   * A position like this one, and not lost, in which one of the opponent's marks has moved to the
   * cell.
   */
  Optional<Position> withTaken(Position position, int cell) {
    long mine = position.marks(seat);
    for (int from : cell == 0 ? List.<Integer>of() : Cells.list(position.marks(seat.opponent()))) {
      long theirs = position.marks(seat.opponent()) ^ Cells.bit(from) ^ Cells.bit(cell);
      Position moved =
          seat == Mark.X ? new Position(board, mine, theirs) : new Position(board, theirs, mine);
      if (!moved.isOver() && bestCells(moved) != 0) {
        return Optional.of(moved);
      }
    }
    return Optional.empty();
  }

  private void add(Kind kind, int free, Dice dice) {
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      Position position = randomPosition(board, free, dice);
      if (Long.bitCount(position.free()) != free
          || !fits(kind, position)
          || questions.stream().anyMatch(asked -> asked.position().equals(position))) {
        continue;
      }
      long best = bestCells(position);
      // Taking the first free cell or the last must not pass for knowing the game.
      long ends = Long.lowestOneBit(position.free()) | Long.highestOneBit(position.free());
      if (best != 0 && (kind == Kind.QUIET ? best != position.free() : (best & ends) == 0)) {
        questions.add(new Question(position, kind, best));
        return;
      }
    }
  }

  private boolean fits(Kind kind, Position position) {
    long wins = position.free() & board.completions(position.marks(seat));
    long threats = position.free() & board.completions(position.marks(seat.opponent()));
    return switch (kind) {
      case WIN -> wins != 0 && (threats & ~wins) != 0;
      case BLOCK -> wins == 0 && threats != 0;
      case QUIET -> wins == 0 && threats == 0;
    };
  }

  /** The cells that keep the value of a position, or none if it is lost. */
  private long bestCells(Position position) {
    long best = 0;
    int bestValue = 0;
    for (int cell : position.freeCells()) {
      int value = value(position.marks(seat) | Cells.bit(cell), position.marks(seat.opponent()));
      if (value >= bestValue) {
        best = (value > bestValue ? 0 : best) | Cells.bit(cell);
        bestValue = value;
      }
    }
    return best;
  }

  /** 1, 0 or -1 for the side that has just moved. */
  private int value(long moved, long waiting) {
    if (board.hasLine(moved)) {
      return 1;
    }
    long free = board.free(moved, waiting);
    int value = free == 0 ? 0 : 1;
    for (long rest = free; rest != 0 && value > -1; rest &= rest - 1) {
      value = Math.min(value, -value(waiting | Long.lowestOneBit(rest), moved));
    }
    return value;
  }
}
