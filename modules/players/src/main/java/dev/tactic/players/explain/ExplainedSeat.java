package dev.tactic.players.explain;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.Decision;
import dev.tactic.players.Explanation;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.Player;
import dev.tactic.players.Seat;
import dev.tactic.players.keyboard.play.GameSeat;
import dev.tactic.players.seats.BareSeat;
import dev.tactic.players.seats.CallSeat;
import dev.tactic.players.seats.Entry;
import dev.tactic.players.seats.JavaSeat;
import dev.tactic.prolog.Debugger;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Snapshot;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A seat that gives reasons. The moves are those of the {@link BareSeat} beneath it, which is what
 * a proof asks.
 */
public abstract class ExplainedSeat implements Seat {
  /** A plan, or a clause of the predicate that chooses. */
  public record Alternative(String name, @Nullable Location source) {}

  ExplainedSeat() {}

  public static ExplainedSeat of(BareSeat bare) {
    if (bare instanceof CallSeat call) {
      return new ExplainedCall(call);
    }
    return bare instanceof GameSeat game ? new ExplainedGame(game) : new Unexplained(bare);
  }

  /** Seats any player for a proof. */
  public static BareSeat bare(Player player, Board board, Mark mark, Host host) {
    Seat seat = player.seat(board, mark, host);
    return seat instanceof ExplainedSeat explained
        ? explained.bare()
        : new JavaSeat(seat, board, mark);
  }

  public abstract BareSeat bare();

  /** Decides, and gives the reason and the plan for this one of the choices. */
  public Decision decideFor(Position position, int cell) {
    return decide(position);
  }

  /** The proof of a choice that was not the first. */
  public Explanation explainTie(Position position, Decision tie) {
    return new Explanation(tie, List.of(tie.cell()), List.of());
  }

  /** In the program's order, as {@link BareSeat#fired} numbers them. */
  public List<Alternative> alternatives() {
    return List.of();
  }

  /**
   * Makes the move, or fails to, takes it back, and lays it open. Nothing where no choosing
   * predicate is known.
   *
   * @throws MoveFailure if the move ends at a limit
   */
  public Optional<Inspection> inspect(Position position) {
    return Optional.empty();
  }

  /**
   * A failure of the move that the seat is about to make, with the cause that can be found for it.
   */
  public MoveFailure blame(MoveFailure failure, Position position) {
    return failure;
  }

  /** Makes a move under the host's debugger. {@code onMove} runs where the move itself begins. */
  public void trace(Position position, Debugger debugger, Runnable onMove) {
    onMove.run();
    bare().choose(position.mine(), position.theirs(), false);
  }

  @Override
  public Snapshot memory() {
    return bare().memory();
  }

  @Override
  public void recall(Snapshot memory) {
    bare().recall(memory);
  }

  @Override
  public ExplainedSeat copy(Host host) {
    return of(bare().copy(host));
  }

  static void requireTurn(Entry entry, Position position) {
    if (position.isOver()
        || position.toMove() != entry.seat()
        || !position.board().equals(entry.board())) {
      throw new IllegalArgumentException(
          "Not a turn of " + entry.seat() + " on " + entry.board() + ": " + position);
    }
  }

  /** A seat with no program to look into. A player in Java gives its own reasons. */
  private static final class Unexplained extends ExplainedSeat {
    private final BareSeat bare;

    Unexplained(BareSeat bare) {
      this.bare = bare;
    }

    @Override
    public BareSeat bare() {
      return bare;
    }

    @Override
    public Decision decide(Position position) {
      if (bare instanceof JavaSeat java) {
        return java.seat().decide(position);
      }
      int cell = Cells.lowest(bare.choose(position.mine(), position.theirs(), false));
      return new Decision(cell, "no reason found", List.of(cell), null);
    }
  }
}
