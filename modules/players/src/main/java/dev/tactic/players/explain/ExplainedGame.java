package dev.tactic.players.explain;

import dev.tactic.game.Cells;
import dev.tactic.game.Position;
import dev.tactic.players.Decision;
import dev.tactic.players.Explanation;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.keyboard.play.Breach;
import dev.tactic.players.keyboard.play.GameSeat;
import dev.tactic.players.keyboard.play.Route;
import dev.tactic.players.keyboard.terminal.Response;
import dev.tactic.players.model.ProgramModel;
import dev.tactic.players.model.Words;
import dev.tactic.players.seats.BareSeat;
import dev.tactic.prolog.Debugger;
import dev.tactic.prolog.Proof;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds the reasons of a program that is played through its own game, by running a turn again with
 * its proof.
 */
final class ExplainedGame extends ExplainedSeat {
  private final GameSeat seat;
  private final Route route;

  ExplainedGame(GameSeat seat) {
    this.seat = seat;
    route = seat.entry();
  }

  @Override
  public BareSeat bare() {
    return seat;
  }

  @Override
  public Decision decide(Position position) {
    return explain(position).decision();
  }

  @Override
  public Explanation explain(Position position) {
    requireTurn(route, position);
    int cell;
    try {
      cell = Cells.lowest(seat.choose(position.mine(), position.theirs(), false));
    } catch (GameSeat.OutOfReach unreached) {
      return byPosition().orElseThrow(() -> unreached).explain(position);
    } catch (MoveFailure failure) {
      throw blame(failure, position);
    }
    List<Integer> cells = List.of(cell);
    ChoiceFinder.Choice choice = choice(seat.thinking());
    if (choice == null) {
      String why =
          seat.thinking() == null
              ? "its game has stopped, as the result is certain"
              : route.start().goal();
      return new Explanation(new Decision(cell, why, cells, null), cells, List.of());
    }
    return new Explanation(
        new Decision(cell, choice.why(), cells, choice.source()),
        cells,
        List.of(ChoiceFinder.outline(choice.goal())));
  }

  /** A foul is blamed on the clause that chose, and not on the one that reads the next move. */
  @Override
  public MoveFailure blame(MoveFailure failure, Position position) {
    ChoiceFinder.Choice choice =
        failure instanceof Breach breach ? choice(breach.thinking()) : null;
    return choice == null || choice.source() == null
        ? failure
        : failure.retold(failure.reason(), choice.source());
  }

  /** The debugger sees the game from its start. */
  @Override
  public void trace(Position position, Debugger debugger, Runnable onMove) {
    try {
      seat.choose(position.mine(), position.theirs(), false);
    } catch (Breach breach) {
      // A move that goes wrong is the one most worth tracing.
    }
    Response thinking = seat.thinking();
    if (thinking != null) {
      seat.terminal().trace(thinking, debugger, onMove, seat.host());
    }
  }

  private ChoiceFinder.@Nullable Choice choice(@Nullable Response thinking) {
    if (thinking == null) {
      return null;
    }
    ProgramModel model = route.loaded().model();
    int end = route.drawing().endOfLastBoard(thinking.output());
    List<Proof> proofs =
        seat.terminal()
            .proofDuring(thinking, end == 0 ? thinking.output().length() : end, seat.host());
    // A loop that fails back to repeat/0 before it draws has only a fact left of its choice.
    if (ChoiceFinder.hasBacktrackedPastInput(proofs, model)) {
      proofs =
          seat.terminal().proofAtLastAssert(thinking, model.reaching(Words.ASSERTS), seat.host());
    }
    return ChoiceFinder.in(proofs, model).orElse(null);
  }

  /** The same program, asked by a convention of its own, which takes any position. */
  private Optional<ExplainedSeat> byPosition() {
    return route
        .call()
        .filter(call -> call.guessed().isEmpty())
        .map(call -> of(call.sit(seat.host())));
  }
}
