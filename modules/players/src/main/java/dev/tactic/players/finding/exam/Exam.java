package dev.tactic.players.finding.exam;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Dice;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.game.Solver;
import dev.tactic.game.Value;
import dev.tactic.players.SeededHost;
import dev.tactic.players.seats.Call;
import dev.tactic.players.seats.LoadedProgram;
import dev.tactic.players.seats.ScratchEngine;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Positions that tell a player from a helper, and a right spelling from a wrong one. They come from
 * a fixed seed and lie late in the game, where even a plain minimax answers at once. The cheapest
 * come first.
 */
public record Exam(Board board, Mark seat, List<Question> questions, Solver solver) {
  /** What a position asks for. */
  public enum Kind {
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
  public record Question(Position position, Kind kind, long best) {}

  private static final long COST_OF_A_QUERY = 3_000;

  /** What a question may hold for each inference that it is allowed, up to a point. */
  private static final long BYTES_PER_INFERENCE = 120;

  /** From there on it is two bytes for each. */
  private static final long AMPLE_MEMORY = 12L << 20;

  private static final int FREE_CELLS = 3;
  private static final long INFERENCES_FOR_A_LATE_MOVE = 200_000;

  /** An entry passes with this many legal moves more than others, and fails with as many fewer. */
  private static final int LEAD = 4;

  private static final int MOST_LATE_MOVES = 12;
  private static final int FIRST_QUESTIONS = 6;
  private static final int ATTEMPTS = 400;
  private static final int QUIET_QUESTIONS = 10;

  public static Exam of(Board board, Mark seat) {
    int few = (board.cells() % 2 == 1) == (seat == Mark.X) ? 3 : 4;
    Exam exam = new Exam(board, seat, new ArrayList<>(), new Solver(board, () -> false));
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

  /** A copy of a program to put questions to. */
  public static ScratchEngine scratch(LoadedProgram loaded) {
    return new ScratchEngine(
        loaded.engine(), new SeededHost(0, loaded.program().cancelled()), COST_OF_A_QUERY);
  }

  /** The first solution of goals in which {@code Cells} and {@code Me} are as for choose/3. */
  public static ScratchEngine.Trial ask(
      ScratchEngine program, Position position, String goals, long inferences) {
    program.reset();
    program.allowMemory(
        Math.max(Math.min(AMPLE_MEMORY, BYTES_PER_INFERENCE * inferences), 2 * inferences));
    return program.run(
        engine ->
            engine.query(
                "Cells = " + position.letters() + ", Me = " + position.toMove() + ", " + goals),
        1,
        inferences);
  }

  /**
   * Whether a call for seat x gives legal moves in a few positions that are nearly full. It need
   * not play well.
   */
  public static boolean givesLegalMoves(Call call) {
    ScratchEngine program = scratch(call.loaded());
    Dice dice = new Dice(1);
    long lastFree = 0;
    int lead = 0;
    for (int asked = 0; asked < MOST_LATE_MOVES && Math.abs(lead) < LEAD; ) {
      Position position = randomPosition(call.board(), FREE_CELLS, dice);
      // No cell is free twice in a row, so an answer that ignores the board cannot get ahead.
      if ((position.moves() & lastFree) == 0 && Long.bitCount(position.moves()) == FREE_CELLS) {
        asked++;
        lastFree = position.moves();
        lead += (move(program, call, position) & position.moves()) != 0 ? 1 : -1;
      }
    }
    return lead >= LEAD;
  }

  /** Whether a call takes its wins and blocks in the first few questions of its seat. */
  public static boolean takesWinsAndBlocks(Call call) {
    ScratchEngine program = scratch(call.loaded());
    return of(call.board(), call.seat()).questions.stream()
        .limit(FIRST_QUESTIONS)
        .allMatch(question -> (question.best() & move(program, call, question.position())) != 0);
  }

  /** The mask of the cell that a call names, or 0. */
  private static long move(ScratchEngine program, Call call, Position position) {
    Term goal = call.pose(program.reset(), position.mine(), position.theirs());
    int cell =
        program
            .run(engine -> engine.query(goal), 1, INFERENCES_FOR_A_LATE_MOVE)
            .first()
            .map(call::cell)
            .orElse(0);
    return cell == 0 ? 0 : Cells.bit(cell);
  }

  /** An open position with this many free cells, or fewer moves if every move would end it. */
  private static Position randomPosition(Board board, int free, Dice dice) {
    Position position = Position.empty(board);
    while (board.cells() - position.plies() > free) {
      long open = position.moves() & ~board.rules().completions(position.mine());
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
  public Optional<Position> withTaken(Position position, int cell) {
    long mine = position.marks(seat);
    for (int from : cell == 0 ? List.<Integer>of() : Cells.list(position.marks(seat.opponent()))) {
      long theirs = position.marks(seat.opponent()) ^ Cells.bit(from) ^ Cells.bit(cell);
      Position moved = Position.of(board, seat, mine, theirs);
      if (!moved.isOver() && bestCells(moved) != 0) {
        return Optional.of(moved);
      }
    }
    return Optional.empty();
  }

  private void add(Kind kind, int free, Dice dice) {
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      Position position = randomPosition(board, free, dice);
      if (Long.bitCount(position.moves()) != free
          || !fits(kind, position)
          || questions.stream().anyMatch(asked -> asked.position().equals(position))) {
        continue;
      }
      long best = bestCells(position);
      // Taking the first free cell or the last must not pass for knowing the game.
      long ends = Long.lowestOneBit(position.moves()) | Long.highestOneBit(position.moves());
      if (best != 0 && (kind == Kind.QUIET ? best != position.moves() : (best & ends) == 0)) {
        questions.add(new Question(position, kind, best));
        return;
      }
    }
  }

  private boolean fits(Kind kind, Position position) {
    long wins = position.winningMoves(seat);
    long threats = position.winningMoves(seat.opponent());
    return switch (kind) {
      case WIN -> wins != 0 && (threats & ~wins) != 0;
      case BLOCK -> wins == 0 && threats != 0;
      case QUIET -> wins == 0 && threats == 0;
    };
  }

  /** The cells that keep the value of a position, or none if it is lost. */
  private long bestCells(Position position) {
    Value value = solver.value(position);
    return value == Value.LOSS
        ? 0
        : Cells.mask(
            position.legalCells().stream()
                .filter(cell -> solver.value(position.play(cell)).opposite() == value)
                .toList());
  }
}
