package dev.tactic.analysis.repair;

import dev.tactic.analysis.Goal;
import dev.tactic.analysis.repair.ExceptionList.Entry;
import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongBinaryOperator;

/**
 * Finds the exceptions that one seat needs. To keep them few it takes, of the sound cells, the one
 * after which the strategy makes the fewest further mistakes, and it leaves a sound move early
 * where one exception saves several. Effort is counted, so the result is the same on every machine.
 */
public final class ExceptionFinder {
  /** The moves that may be asked for in comparing the cells of one position. */
  private static final long EFFORT_PER_CHOICE = 1_000_000;

  /** Mistakes are not counted beyond this: a weak strategy on a large board makes millions. */
  private static final int MANY = 40;

  private final Board board;
  private final Mark seat;
  private final SoundMoves soundMoves;
  private final ExceptionList exceptions;
  private final GameWalk walk;

  /**
   * Assumes that the seat can meet the goal.
   *
   * @param strategy from its own marks and the opponent's to the mask of the legal cells that it
   *     may play
   */
  public ExceptionFinder(
      Board board,
      Mark seat,
      SoundMoves soundMoves,
      LongBinaryOperator strategy,
      ExceptionList exceptions) {
    this.board = board;
    this.seat = seat;
    this.soundMoves = soundMoves;
    this.exceptions = exceptions;
    this.walk = new GameWalk(board, seat, soundMoves.goal() == Goal.WINS, strategy, exceptions);
  }

  /** Adds all the exceptions that a strategy without memory needs. */
  public void mendAll() {
    if (soundMoves.goal() == Goal.OPTIMAL) {
      mendEveryPosition(Position.empty(board), new Fingerprints());
      return;
    }
    walk.openings().forEach(this::mend);
    for (Entry entry : exceptions.entries()) {
      if (entry.position().toMove() == seat && !changesPlay(entry)) {
        exceptions.remove(entry);
      }
    }
  }

  /** Adds an exception where a game that the verifier found first goes wrong, if that is new. */
  public boolean mendGame(List<Integer> game) {
    Position position = Position.empty(board);
    for (int cell : game) {
      if (position.toMove() == seat && !soundMoves.isSound(position, cell)) {
        break;
      }
      position = position.play(cell);
    }
    return mendPosition(position);
  }

  /** Adds an exception for a position of the seat, if that is new. */
  public boolean mendPosition(Position position) {
    if (position.isOver() || position.toMove() != seat || exceptions.cell(position) != 0) {
      return false;
    }
    List<Integer> sound = soundMoves.soundCells(position);
    if (!sound.isEmpty()) {
      exceptions.add(new Entry(position, sound.get(0)));
    }
    return !sound.isEmpty();
  }

  /** Assumes that the goal is within reach. Afterwards the position is clean. */
  private void mend(Position position) {
    if (walk.isClean(position)) {
      return;
    }
    long cells = walk.moves(position);
    int better = exceptions.cell(position) == 0 ? betterCell(position, cells) : 0;
    if (better == 0) {
      walk.next(position, cells).forEach(this::mend);
      return;
    }
    Entry entry = new Entry(position, better);
    exceptions.add(entry);
    for (Entry image : entry.images()) {
      // An image that was clean now gets another move, and must stay clean.
      if (image.equals(entry) || walk.knownClean(image.position())) {
        walk.next(image.position(), image.mask()).forEach(this::mend);
      }
    }
  }

  /** The cell for an exception, or 0 to keep the usual one. */
  private int betterCell(Position position, long usual) {
    List<Position> reached =
        new Entry(position, 1)
            .images().stream()
                .map(Entry::position)
                .filter(image -> image.equals(position) || walk.reaches(image))
                .toList();
    int fewest = MANY;
    int best = 0;
    if (soundMoves.areSound(position, usual)) {
      Mistakes kept = new Mistakes(fewest);
      reached.forEach(kept::collect);
      // Another cell is itself one more exception.
      fewest = kept.count() - 1;
    } else {
      best = mostOpenSoundCell(position);
    }
    long deadline = walk.asked() + EFFORT_PER_CHOICE;
    for (int cell : position.legalCells()) {
      if (fewest <= 0 || walk.asked() > deadline) {
        break;
      }
      if (soundMoves.isSound(position, cell)) {
        Mistakes later = new Mistakes(fewest);
        for (Entry image : new Entry(position, cell).images()) {
          if (reached.contains(image.position())) {
            walk.next(image.position(), image.mask()).forEach(later::collect);
          }
        }
        best = later.count() < fewest ? cell : best;
        fewest = Math.min(fewest, later.count());
      }
    }
    return best;
  }

  /** The choice where every cell leads to many mistakes: the one on the most lines still open. */
  private int mostOpenSoundCell(Position position) {
    int best = 0;
    long bestLines = -1;
    for (int cell : soundMoves.soundCells(position)) {
      long lines =
          Arrays.stream(board.lineMasks())
              .filter(line -> (line & Cells.bit(cell)) != 0)
              .filter(line -> (line & position.x()) == 0 || (line & position.o()) == 0)
              .count();
      best = lines > bestLines ? cell : best;
      bestLines = Math.max(bestLines, lines);
    }
    return best;
  }

  private boolean changesPlay(Entry entry) {
    return entry.images().stream()
        .anyMatch(it -> walk.usualMoves(it.position()) != it.mask() && walk.reaches(it.position()));
  }

  private void mendEveryPosition(Position position, Fingerprints seen) {
    if (seen.add(position.x(), position.o())) {
      if (position.toMove() == seat && !soundMoves.areSound(position, walk.moves(position))) {
        mendPosition(position);
      }
      position.continuations().forEach(next -> mendEveryPosition(next, seen));
    }
  }

  /** Counts the first mistakes of games, once for all their symmetries, up to a limit. */
  private final class Mistakes {
    private final int limit;
    private final Set<Position> seen = new HashSet<>();
    private final Set<Position> covered = new HashSet<>();
    private int count;

    Mistakes(int limit) {
      this.limit = limit;
    }

    int count() {
      return count;
    }

    void collect(Position position) {
      if (count >= limit || covered.contains(position) || walk.isClean(position)) {
        return;
      }
      if (seen.add(position)) {
        long cells = walk.moves(position);
        if (soundMoves.areSound(position, cells)) {
          walk.next(position, cells).forEach(this::collect);
        } else {
          count++;
          board.rules().symmetries().forEach(symmetry -> covered.add(symmetry.apply(position)));
        }
      }
    }
  }
}
