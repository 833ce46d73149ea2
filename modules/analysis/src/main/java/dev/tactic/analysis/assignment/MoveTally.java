package dev.tactic.analysis.assignment;

import dev.tactic.analysis.proof.SeatQuestions;
import dev.tactic.game.Cells;
import dev.tactic.game.Position;
import dev.tactic.game.text.Numbers;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.explain.ExplainedSeat;
import dev.tactic.prolog.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Counts the positions in which a demand on single moves applies, and those that were misplayed.
 */
final class MoveTally {
  private record Slip(Finding.Misplay misplay, String cause, @Nullable Location source) {}

  final Requirement.OfMoves requirement;
  private long asked;
  private long wrong;
  private @Nullable Slip first;

  /** Why these may not be all the positions, or all its moves in them. */
  private @Nullable String gap;

  /** Whether only the positions of the program's own games were tried. */
  private boolean ownGames;

  /** Whether the positions are a sample. */
  private boolean sampled;

  MoveTally(Requirement.OfMoves requirement, boolean ownGames) {
    this.requirement = requirement;
    this.ownGames = ownGames;
  }

  /** Counts one position, which is right only if it is so with every memory and every draw. */
  void count(SeatQuestions seat, Position position, List<MoveSurvey.Answer> answers) {
    sampled = position.board().cells() > MoveSurvey.MOST_CELLS;
    long right = requirement.rightCells(position);
    if (right == 0) {
      return;
    }
    asked++;
    for (MoveSurvey.Answer answer : answers) {
      SeatQuestions.Options options = answer.options();
      long stray = options.cells() & ~right;
      if (options.sampled() != null) {
        leaveOpen(options.sampled() + ", so not every move could be tried");
      }
      if (stray != 0 || options.fault() != null) {
        wrong++;
        if (first == null && stray != 0) {
          int cell = Cells.lowest(stray);
          String cause = "it plays cell " + cell;
          Location source =
              ExplainedSeat.of(seat.before(position, answer.memory(), cell))
                  .decideFor(position, cell)
                  .source();
          first =
              new Slip(
                  new Finding.Misplay(position, cell, Cells.list(right)),
                  source == null ? cause : cause + " (" + source.fileAndLine() + ")",
                  source);
        } else if (options.fault() != null) {
          breakDown(position, options.fault());
        }
        return;
      }
    }
  }

  /** Counts a failure to move elsewhere, which hides the positions that would have followed it. */
  void countBreakdown(Position position, MoveFailure fault) {
    if (requirement.rightCells(position) == 0 && !(requirement instanceof Requirement.Plays)) {
      asked++;
      wrong++;
      breakDown(position, fault);
    }
  }

  private void breakDown(Position position, MoveFailure fault) {
    if (first == null) {
      List<Integer> right = Cells.list(requirement.rightCells(position));
      first =
          new Slip(
              new Finding.Misplay(position, 0, right),
              "it gives no legal move: " + fault.getMessage(),
              fault.location());
    }
  }

  void leaveOpen(String reason) {
    gap = gap == null ? reason : gap;
  }

  /** Adds the other seat's positions. */
  void add(MoveTally other) {
    asked += other.asked;
    wrong += other.wrong;
    first = first == null ? other.first : first;
    gap = gap == null ? other.gap : gap;
    ownGames |= other.ownGames;
    sampled |= other.sampled;
  }

  Finding finding() {
    boolean single = requirement instanceof Requirement.Plays;
    String positions =
        Numbers.counted(asked, "position")
            + (sampled
                ? " from " + MoveSurvey.SAMPLED_GAMES + " seeded games a seat"
                : ownGames ? " that its own games reach" : "");
    if (first != null) {
      Finding.Misplay misplay = first.misplay();
      String message =
          (single ? "" : "Wrong in " + Numbers.grouped(wrong) + " of " + positions + ". ")
              + Finding.sentence("In " + misplay.position() + " " + first.cause())
              + rightCells(misplay.right());
      double share = (double) (asked - wrong) / (double) asked;
      return new Finding(Finding.Status.FAILED, message, share, first.source(), null, misplay);
    } else if (gap != null) {
      return Finding.undecided(gap, null);
    } else if (sampled && !single && asked == 0) {
      return Finding.undecided("No seeded game came to such a position", null);
    } else if (single && asked == 0) {
      return Finding.undecided(
          "Its own games never reach this position, and it cannot be asked about any other", null);
    }
    return Finding.passed(single ? "It plays a right cell." : "Right in all " + positions + ".");
  }

  private String rightCells(List<Integer> right) {
    if (right.isEmpty()) {
      return "";
    }
    String cells = Numbers.listed(right, "or");
    if (requirement instanceof Requirement.TakesWins) {
      return " Cell " + cells + " wins at once.";
    }
    return requirement instanceof Requirement.Blocks
        ? " The opponent then wins at cell " + cells + "."
        : " Cell " + cells + " is right.";
  }
}
