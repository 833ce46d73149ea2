package dev.tactic.analysis.diagnosis;

import dev.tactic.analysis.proof.BudgetedSolver;
import dev.tactic.game.Cells;
import dev.tactic.game.Dice;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.game.Value;
import dev.tactic.game.Walk;
import dev.tactic.players.explain.ProgramProbe;
import dev.tactic.players.seats.ScratchEngine;
import dev.tactic.prolog.Solution;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Positions in which a program's move can be marked right or wrong: a counted number of those that
 * it meets in play, and a seeded sample of others, in which a fault may show more plainly.
 */
final class TestPositions {
  /** What a program did in one position. */
  record Answer(int cell, int clause) {}

  static final long INFERENCES_PER_MOVE = 50_000;
  private static final int MOST_IN_PLAY = 700;
  private static final int SAMPLED_GAMES = 60;

  private final ProgramProbe probe;
  private final BudgetedSolver solver;
  private final Value aim;

  private final Map<Position, Long> rightCells = new HashMap<>();

  /** A move is right if it keeps the position's value, as far as that is at most the aim. */
  TestPositions(ProgramProbe probe, BudgetedSolver solver, Value aim) {
    this.probe = probe;
    this.solver = solver;
    this.aim = aim;
  }

  /** The cell is 0, and the clause -1, where there is no legal move. */
  Answer ask(Position position) {
    ScratchEngine.Trial trial = probe.move(position, INFERENCES_PER_MOVE);
    if (!trial.succeeded()) {
      return new Answer(0, -1);
    }
    Solution solution = trial.solutions().get(0);
    int cell = probe.call().cell(solution);
    return position.isLegal(cell)
        ? new Answer(cell, probe.chooser().indexOf(solution.watchedRule()))
        : new Answer(0, -1);
  }

  /** Whether either side has a line to complete. */
  static boolean isUrgent(Position position) {
    return (position.winningMoves(Mark.X) | position.winningMoves(Mark.O)) != 0;
  }

  boolean isRight(Position position, int cell) {
    return cell != 0 && (right(position) & Cells.bit(cell)) != 0;
  }

  /** A line that can be completed must be, and a threat must be blocked even in a lost position. */
  long right(Position position) {
    Long known = rightCells.get(position);
    if (known == null) {
      long cells = position.winningMoves(position.toMove());
      cells = cells != 0 ? cells : position.winningMoves(position.toMove().opponent());
      known =
          cells != 0 ? cells : position.moves() & ~solver.spoiling(position, position.moves(), aim);
      rightCells.put(position, known);
    }
    return known;
  }

  /**
   * Plays the program against every reply, and puts each wrong move right as it goes.
   *
   * @return its answer in each position, the earliest first
   */
  Map<Position, Answer> play() {
    Map<Position, Answer> answers = new LinkedHashMap<>();
    Walk.run(
        probe.position().board(),
        probe.call().seat(),
        () -> answers.size() < MOST_IN_PLAY,
        position -> {
          Answer answer = ask(position);
          answers.put(position, answer);
          return isRight(position, answer.cell())
              ? Cells.bit(answer.cell())
              : Long.lowestOneBit(right(position));
        });
    return answers;
  }

  /** The seat's positions in some games of random moves. */
  Set<Position> sample() {
    Dice dice = new Dice(0);
    Set<Position> positions = new LinkedHashSet<>();
    for (int game = 0; game < SAMPLED_GAMES; game++) {
      Position position = Position.empty(probe.position().board());
      while (!position.isOver()) {
        if (position.toMove() == probe.call().seat()) {
          positions.add(position);
        }
        List<Integer> free = position.legalCells();
        position = position.play(free.get((int) dice.below(free.size())));
      }
    }
    return positions;
  }
}
