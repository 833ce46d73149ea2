package dev.tactic.analysis.assignment;

import dev.tactic.analysis.Monitor;
import dev.tactic.analysis.proof.SeatQuestions;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.game.Walk;
import dev.tactic.game.text.Numbers;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.Player;
import dev.tactic.players.explain.ExplainedSeat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays a program's own games, to find a move that takes too many inferences. A remembered call
 * counts what computing it would, so the figure is that of a plain Prolog.
 */
final class CostTrial {
  /**
   * More than a 3x3 board has. On a larger one the first moves stand for all, as they leave most to
   * search.
   */
  private static final int MOST_POSITIONS = 5_000;

  private final Assignment assignment;
  private final long most;
  private long asked;
  private long dearest;
  private @Nullable Finding fault;
  private @Nullable Finding doubt;

  private CostTrial(Assignment assignment, long most) {
    this.assignment = assignment;
    this.most = most;
  }

  static Finding finding(Assignment assignment, Player player, long most, Monitor monitor) {
    CostTrial trial = new CostTrial(assignment, most);
    for (Mark mark : assignment.seats()) {
      if (player.offers(assignment.board(), mark)) {
        trial.play(player, mark, monitor);
      } else if (assignment.namedSeats().contains(mark)) {
        trial.doubt = Finding.undecided(Doubts.notOffered(mark), null);
      }
    }
    if (trial.fault != null) {
      return trial.fault;
    }
    if (trial.doubt != null) {
      return trial.doubt;
    }
    return trial.asked == 0
        ? Finding.undecided(Doubts.notOffered(assignment.seats().get(0)), null)
        : Finding.passed(
            "The dearest of "
                + Numbers.counted(trial.asked, "move")
                + " takes "
                + Numbers.counted(trial.dearest, "inference")
                + ".");
  }

  private void play(Player player, Mark mark, Monitor monitor) {
    Board board = assignment.board();
    long last = asked + MOST_POSITIONS;
    try {
      SeatQuestions seat =
          new SeatQuestions(
              host -> ExplainedSeat.bare(player, board, mark, host),
              board,
              mark,
              false,
              assignment.budget(),
              monitor);
      Walk.run(
          board,
          mark,
          seat.fresh(),
          () -> fault == null && asked < last,
          (position, memories) -> {
            asked++;
            return memories.stream()
                .flatMap(memory -> moves(seat, position, memory).stream())
                .map(move -> new Walk.Step<>(move.cell(), move.after()))
                .toList();
          });
    } catch (MoveFailure limit) {
      doubt = Finding.undecided(limit.getMessage(), limit.location());
    }
  }

  private List<SeatQuestions.Option> moves(
      SeatQuestions seat, Position position, SeatQuestions.Memory memory) {
    SeatQuestions.Options options;
    try {
      options = seat.ask(position, memory);
    } catch (MoveFailure limit) {
      weigh(seat, position, "at least ");
      throw limit;
    }
    weigh(seat, position, "");
    MoveFailure failure = options.fault();
    if (failure != null && fault == null) {
      fault =
          Finding.failed(
              "In " + position + " it gives no legal move: " + failure.getMessage(),
              failure.location());
    }
    return options.moves();
  }

  private void weigh(SeatQuestions seat, Position position, String atLeast) {
    dearest = Math.max(dearest, seat.dearestMove());
    if (dearest > most && fault == null) {
      fault =
          Finding.failed(
              "In "
                  + position
                  + " it takes "
                  + atLeast
                  + Numbers.counted(dearest, "inference")
                  + ", and "
                  + Numbers.grouped(most)
                  + " are allowed",
              null);
    }
  }
}
