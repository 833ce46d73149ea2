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
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Positions in which a program's move is marked right or wrong: those that it meets in play, and a
 * seeded sample of others, in which a fault may show more plainly. A slow program gets only the
 * sample, from the end of the game backwards.
 */
final class TestPositions {
  /** What a program did in one position. The cell is 0, and the clause -1, for no legal move. */
  record Answer(int cell, int clause) {}

  static final long INFERENCES_PER_MOVE = 50_000;

  /** A program whose first moves take more than this is slow. */
  private static final long QUICK = 30_000;

  private static final long INFERENCES = 1_000_000;
  private static final long INFERENCES_PER_SLOW_MOVE = 400_000;
  private static final int MOST_IN_PLAY = 700;
  private static final int SAMPLED_GAMES = 60;
  private static final int SAMPLED_GAMES_FOR_A_SEARCH = 300;
  private static final int MOST_OF_A_PLY = 40;

  /** The misplayed positions and the others. Of a slow program's, the cheapest come first. */
  final List<Position> wrong = new ArrayList<>();

  final List<Position> right = new ArrayList<>();

  /** The misplayed positions in which it gives no legal move. */
  final Set<Position> faults = new HashSet<>();

  /** The alternatives that chose somewhere. */
  final Set<Integer> fired = new HashSet<>();

  final boolean slow;

  private final ProgramProbe probe;
  private final BudgetedSolver solver;
  private final Value aim;
  private final boolean searches;
  private final Map<Position, Long> rightCells = new HashMap<>();
  private final Map<Position, Long> costs = new HashMap<>();

  /**
   * Asks the program in each position.
   *
   * @param aim a move is right if it keeps the position's value, as far as that is at most this
   * @param searches whether the program searches the game tree, and so should keep every value
   */
  TestPositions(ProgramProbe probe, BudgetedSolver solver, Value aim, boolean searches) {
    this.probe = probe;
    this.solver = solver;
    this.searches = searches;
    this.aim = searches ? Value.WIN : aim;
    Position first = Position.empty(probe.position().board());
    first = probe.call().seat() == Mark.X ? first : first.play(1);
    slow =
        probe.move(first, QUICK).hitLimit() || probe.move(first.play(2).play(5), QUICK).hitLimit();
    solver.beginTask();
    long end = probe.used() + INFERENCES;
    if (!slow) {
      play(end);
    }
    Map<Integer, Integer> byPly = new HashMap<>();
    for (Position position :
        sample(probe, slow || searches ? SAMPLED_GAMES_FOR_A_SEARCH : SAMPLED_GAMES)) {
      // Where every move is right, a test could show only that there is a move.
      boolean wanted =
          !(slow || searches)
              || (byPly.merge(
                          position.plies(),
                          right(position) == position.moves() ? 0 : 1,
                          Integer::sum)
                      <= MOST_OF_A_PLY
                  && (right(position) != position.moves() || position.legalCells().size() <= 2));
      if (wanted && probe.used() < end + (slow ? 0 : INFERENCES) && !costs.containsKey(position)) {
        mark(position);
      }
    }
  }

  /** Plays the program against every reply, and puts each wrong move right as it goes. */
  private void play(long end) {
    Walk.run(
        probe.position().board(),
        probe.call().seat(),
        () -> costs.size() < MOST_IN_PLAY && probe.used() < end,
        position -> {
          int cell = mark(position);
          return isRight(position, cell) ? Cells.bit(cell) : Long.lowestOneBit(right(position));
        });
  }

  private int mark(Position position) {
    long before = probe.used();
    ScratchEngine.Trial trial =
        probe.move(position, slow ? INFERENCES_PER_SLOW_MOVE : INFERENCES_PER_MOVE);
    Answer answer = answer(position, trial);
    costs.put(position, probe.used() - before);
    fired.add(answer.clause());
    if (answer.cell() == 0) {
      faults.add(position);
    }
    if (!trial.hitLimit()) {
      (isRight(position, answer.cell()) ? right : wrong).add(position);
    }
    return answer.cell();
  }

  /** The seat's positions in some games of random moves, the latest first. */
  private static List<Position> sample(ProgramProbe probe, int games) {
    Dice dice = new Dice(0);
    Set<Position> positions = new LinkedHashSet<>();
    for (int game = 0; game < games; game++) {
      for (Position position = Position.empty(probe.position().board());
          !position.isOver();
          position = position.play(dice.pick(position.legalCells()))) {
        if (position.toMove() == probe.call().seat()) {
          positions.add(position);
        }
      }
    }
    return positions.stream()
        .sorted(Comparator.comparingInt(position -> -position.plies()))
        .toList();
  }

  /** Asks the program as it now is. An edit may make a search longer, or endless. */
  Answer ask(Position position) {
    return answer(position, probe.move(position, limit(position)));
  }

  /** As many inferences as a search of the whole tree would take, if that is not too many. */
  long limit(Position position) {
    long boards = 1;
    for (int free = 2; free <= position.legalCells().size() && boards < INFERENCES; free++) {
      boards = 1 + boards * free;
    }
    long usual = 4 * costs.getOrDefault(position, INFERENCES_PER_MOVE / 4) + 5_000;
    return searches || slow ? Math.max(usual, Math.min(500 * boards, INFERENCES)) : usual;
  }

  Answer answer(Position position, ScratchEngine.Trial trial) {
    int cell = trial.first().map(probe.call()::cell).orElse(0);
    return position.isLegal(cell)
        ? new Answer(cell, probe.chooser().indexOf(trial.solutions().get(0).watchedRule()))
        : new Answer(0, -1);
  }

  /** Whether either side has a line to complete. */
  static boolean isUrgent(Position position) {
    return (position.winningMoves(Mark.X) | position.winningMoves(Mark.O)) != 0;
  }

  boolean isSearch() {
    return searches || slow;
  }

  boolean isRight(Position position, int cell) {
    return cell != 0 && (right(position) & Cells.bit(cell)) != 0;
  }

  boolean passes(Position position) {
    return isRight(position, ask(position).cell());
  }

  /**
   * Rules must complete a line, and block one even in a lost position. A search need only keep the
   * value.
   */
  long right(Position position) {
    Long known = rightCells.get(position);
    if (known == null) {
      long cells = position.winningMoves(position.toMove());
      cells = cells != 0 ? cells : position.winningMoves(position.toMove().opponent());
      known =
          cells != 0 && !isSearch()
              ? cells
              : position.moves() & ~solver.spoiling(position, position.moves(), aim);
      rightCells.put(position, known);
    }
    return known;
  }
}
