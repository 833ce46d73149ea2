package dev.tactic.players.moves;

import dev.tactic.game.Position;
import dev.tactic.players.Actor;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.Seat;
import dev.tactic.players.explain.ExplainedSeat;
import dev.tactic.players.seats.RecordingHost;
import dev.tactic.prolog.Debugger;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Stopped;
import java.util.Optional;

/** Makes a move over again on a copy of its seat, and shows its ports to a {@link Debugger}. */
public final class MoveTracer {
  private MoveTracer() {}

  /** Traces a move of a match, with the state and the draws that it had. */
  public static void trace(Actor.Replay move, Debugger debugger) {
    if (move instanceof MadeMove made) {
      made.ask(seat -> trace(seat, made.position(), made.recorder(), debugger));
    }
  }

  /**
   * Traces the move that the seat would make now, which may be one that fails. The seat stays as it
   * is.
   *
   * @return false where the move was seen to fail or to be aborted
   */
  public static boolean trace(Seat seat, Position position, Host host, Debugger debugger) {
    TracingHost tracing = new TracingHost(host, debugger);
    try {
      Seat copy = seat.copy(tracing);
      if (copy instanceof ExplainedSeat explained) {
        explained.trace(position, tracing, () -> tracing.moving = true);
      } else {
        copy.decide(position);
      }
      return true;
    } catch (MoveFailure | Stopped ended) {
      return false;
    }
  }

  /** Keeps the program quiet, and hides what it does before the move. */
  private static final class TracingHost extends RecordingHost implements Debugger {
    private final Debugger debugger;
    boolean moving;

    TracingHost(Host host, Debugger debugger) {
      super(host);
      this.debugger = debugger;
    }

    @Override
    public Optional<Debugger> debugger() {
      return Optional.of(this);
    }

    @Override
    public boolean tracesAll() {
      return true;
    }

    @Override
    public Action at(Port port, Activation goal, boolean leashed) {
      if (moving) {
        return debugger.at(port, goal, leashed);
      }
      // A program's own game must be followed from its start, but only on the way to its reads.
      return goal.mayRead() ? Action.CREEP : Action.SKIP;
    }

    @Override
    public boolean remembersCalls() {
      return false;
    }

    @Override
    public void print(String text) {}

    @Override
    public void printError(String text) {}
  }
}
