package dev.tactic.app.compile;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.Actor;
import dev.tactic.players.Convention;
import dev.tactic.players.Decision;
import dev.tactic.players.Explanation;
import dev.tactic.players.Manner;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.Player;
import dev.tactic.players.Seat;
import dev.tactic.players.WhyNot;
import dev.tactic.players.explain.ExplainedSeat;
import dev.tactic.players.seats.JavaSeat;
import dev.tactic.players.seats.Luck;
import dev.tactic.players.seats.RecordingHost;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Snapshot;
import dev.tactic.prolog.Source;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A user's own {@link Player}. What it throws, and an illegal move, become a failure to move with
 * the line. In a match its seat plays, whatever actor it has, so that what is proved is what plays.
 *
 * @param asksTwice whether each move is made twice, to catch chance or state that a proof cannot
 *     see
 */
record CheckedPlayer(Player player, CompiledSource code, boolean asksTwice) implements Player {
  @Override
  public String name() {
    return player.name();
  }

  @Override
  public Seat seat(Board board, Mark mark, Host host) {
    RecordingHost recorder = new RecordingHost(host);
    Seat seat = guarded(() -> player.seat(board, mark, recorder));
    return seat instanceof ExplainedSeat ? seat : new CheckedSeat(this, seat, recorder);
  }

  @Override
  public Actor actor(Board board, Mark mark, Manner manner, Host host) {
    return asksTwice
        ? new CheckedPlayer(player, code, false).actor(board, mark, manner, host)
        : Player.super.actor(board, mark, manner, host);
  }

  @Override
  public List<Diagnostic> diagnostics(Board board) {
    return player.diagnostics(board);
  }

  @Override
  public Optional<Source> source(Board board) {
    return player.source(board);
  }

  @Override
  public Optional<Convention> convention() {
    return player.convention();
  }

  @Override
  public boolean offers(Board board, Mark mark) {
    return player.offers(board, mark);
  }

  private <T> T guarded(Supplier<T> work) {
    T result;
    try {
      result = work.get();
    } catch (MoveFailure failure) {
      throw failure;
    } catch (RuntimeException | StackOverflowError | AssertionError thrown) {
      throw new MoveFailure(
          MoveFailure.Kind.ERROR, JavaPlayers.describe(thrown), code.placeOf(thrown));
    }
    if (result == null) {
      throw new MoveFailure(MoveFailure.Kind.ERROR, name() + " answered with null", null);
    }
    return result;
  }

  private record CheckedSeat(CheckedPlayer owner, Seat seat, RecordingHost recorder)
      implements Seat {
    @Override
    public Decision decide(Position position) {
      Snapshot before = memory();
      Luck chance = recorder.record();
      Decision decision = owner.guarded(() -> seat.decide(position));
      JavaSeat.requireLegal(position, decision);
      if (owner.asksTwice()) {
        recall(before);
        int again =
            recorder.replay(chance, () -> owner.guarded(() -> seat.decide(position))).cell();
        if (again != decision.cell()) {
          throw MoveFailure.unclear(
              (owner.name()
                      + " played "
                      + decision.cell()
                      + " and then "
                      + again
                      + " in "
                      + position)
                  + ". A proof needs it to take chance from its Host, and to keep its state in"
                  + " memory()");
        }
      }
      return decision;
    }

    @Override
    public Explanation explain(Position position) {
      return owner.guarded(() -> seat.explain(position));
    }

    @Override
    public WhyNot whyNot(Position position, int cell) {
      return owner.guarded(() -> seat.whyNot(position, cell));
    }

    @Override
    public Snapshot memory() {
      return owner.guarded(() -> Objects.requireNonNullElse(seat.memory(), Snapshot.NONE));
    }

    @Override
    public void recall(Snapshot memory) {
      if (!Snapshot.NONE.equals(memory)) {
        seat.recall(memory);
      }
    }

    @Override
    public Seat copy(Host host) {
      RecordingHost own = new RecordingHost(host);
      return new CheckedSeat(owner, owner.guarded(() -> seat.copy(own)), own);
    }
  }
}
