package dev.tactic.players.explain;

import dev.tactic.game.Cells;
import dev.tactic.game.Position;
import dev.tactic.players.Decision;
import dev.tactic.players.Explanation;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.WhyNot;
import dev.tactic.players.finding.predicates.OwnCallSearch;
import dev.tactic.players.keyboard.play.Breach;
import dev.tactic.players.keyboard.play.GameSeat;
import dev.tactic.players.keyboard.play.Route;
import dev.tactic.players.keyboard.terminal.Response;
import dev.tactic.players.keyboard.terminal.Terminal;
import dev.tactic.players.keyboard.terminal.Typist;
import dev.tactic.players.model.ProgramModel;
import dev.tactic.players.model.Words;
import dev.tactic.players.seats.BareSeat;
import dev.tactic.players.seats.Call;
import dev.tactic.players.seats.ChoosingPredicate;
import dev.tactic.prolog.Debugger;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Proof;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Snapshot;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Finds the reasons of a program that is played through its own game, by running a turn again with
 * its proof.
 */
final class ExplainedGame extends ExplainedSeat {
  /**
   * A choice.
   *
   * @param source the clause that is the alternative taken
   */
  private record Choice(Proof thinking, String why, @Nullable Location source) {}

  /** A program that draws lots is asked with this many seeds for the move that its game made. */
  private static final int MOST_SEEDS = 30;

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
    Choice choice = choice(seat.thinking());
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
        List.of(TurnProof.outline(choice.thinking())));
  }

  /** A foul is blamed on the clause that chose, and not on the one that reads the next move. */
  @Override
  public MoveFailure blame(MoveFailure failure, Position position) {
    if (!(failure instanceof Breach breach)) {
      return failure;
    }
    Choice choice = choice(breach.thinking());
    if (choice != null && choice.source() != null) {
      return failure.retold(failure.reason(), choice.source());
    }
    // A game may fail back over its choice, and so leave no proof of it.
    MoveFailure own =
        !failure.kind().isFault() || failure.kind() == MoveFailure.Kind.ERROR
            ? null
            : asCalled(0, called -> called.inspect(position).orElseThrow(), Inspection::cell)
                .map(Inspection::failure)
                .orElse(null);
    return own == null || own.kind() != MoveFailure.Kind.ILLEGAL_MOVE
        ? failure
        : failure.retold(failure.reason(), own.location());
  }

  /**
   * The debugger sees the goal in which the program thinks; or the whole turn, if that goal failed.
   */
  @Override
  public void trace(Position position, Debugger debugger, Runnable onMove) {
    try {
      seat.choose(position.mine(), position.theirs(), false);
    } catch (Breach breach) {
      // A move that goes wrong is the one most worth tracing.
    }
    Response thinking = seat.thinking();
    if (thinking != null) {
      Choice choice = choice(thinking);
      Spotlight spotlight =
          choice == null
              ? null
              : new Spotlight(
                  route.loaded().model(), choice.thinking().goal().indicator(), debugger, onMove);
      seat.terminal()
          .trace(
              thinking,
              spotlight == null ? debugger : spotlight,
              spotlight == null ? onMove : spotlight::arm,
              seat.host());
    }
  }

  private @Nullable Choice choice(@Nullable Response thinking) {
    if (thinking == null) {
      return null;
    }
    ProgramModel model = route.loaded().model();
    int end = route.drawing().endOfLastBoard(thinking.output());
    Terminal.TurnSoFar turn =
        seat.terminal()
            .proofDuring(thinking, end == 0 ? thinking.output().length() : end, seat.host());
    // A loop that fails back to repeat/0 before it draws has only a fact left of its choice.
    List<Proof> stored =
        turn.backtracked()
            ? seat.terminal()
                .proofAtLastAssert(thinking, model.reaching(Words.ASSERTS), seat.host())
            : List.of();
    List<Proof> goals =
        TurnProof.thinking(stored.isEmpty() ? turn.proofs() : stored, stored.isEmpty(), model);
    return goals.isEmpty() ? null : choiceIn(goals);
  }

  /**
   * A game's turn may pass through guards and tests, so each goal on the way down is a candidate.
   */
  private Choice choiceIn(List<Proof> thinking) {
    Engine engine = route.loaded().engine();
    Proof top = thinking.get(0);
    ChoosingPredicate chooser = ChoosingPredicate.beneath(engine, top.goal().indicator());
    for (Proof goal : thinking) {
      ChoosingPredicate lower = ChoosingPredicate.beneath(engine, goal.goal().indicator());
      int own = chooser.variety(engine) + (chooser.rules().size() == 1 ? 1 : 0);
      chooser = lower.variety(engine) >= Math.max(2, own) ? lower : chooser;
    }
    ReasonFinder reasons = new ReasonFinder(engine, chooser);
    Rule clause = reasons.clauseIn(List.of(top));
    return clause == null
        ? new Choice(top, new GoalText(route.board()).of(top.goal()), top.location())
        : new Choice(top, reasons.why(clause, List.of(top), route.board()), clause.location());
  }

  @Override
  public WhyNot whyNot(Position position, int cell) {
    WhyNot plain = super.whyNot(position, cell);
    return asCalled(
            plain.decision().cell(),
            called -> called.whyNot(position, cell),
            answer -> answer.decision().cell())
        .orElse(plain);
  }

  @Override
  public Optional<Inspection> inspect(Position position) {
    Snapshot before = memory();
    int cell = 0;
    try {
      cell = Cells.lowest(seat.choose(position.mine(), position.theirs(), false));
    } catch (MoveFailure failure) {
      if (!failure.kind().isFault()) {
        throw failure;
      }
    } finally {
      recall(before);
    }
    return asCalled(cell, called -> called.inspect(position).orElseThrow(), Inspection::cell);
  }

  /**
   * Asks the choosing predicate itself, in the state that the game is in. The answer counts only if
   * it makes the game's move.
   */
  private <T> Optional<T> asCalled(
      int cell, Function<ExplainedSeat, T> question, ToIntFunction<T> move) {
    Function<Call, Optional<T>> ask =
        call -> {
          ProgramModel model = route.loaded().model();
          int seeds = model.predicates().stream().anyMatch(model::draws) ? MOST_SEEDS : 1;
          for (int seed = 0; seed < seeds; seed++) {
            try {
              T answer = question.apply(of(call.sit(Typist.apart(seed, seat.host()))));
              if (move.applyAsInt(answer) == cell) {
                return Optional.of(answer);
              }
            } catch (MoveFailure failure) {
              if (failure.kind() == MoveFailure.Kind.INTERRUPTED) {
                throw failure;
              }
            }
          }
          return Optional.empty();
        };
    return route
        .call()
        .flatMap(ask)
        .or(() -> OwnCallSearch.find(seat).map(own -> own.call(route)).flatMap(ask));
  }

  /** The same program, asked by a convention of its own, which takes any position. */
  private Optional<ExplainedSeat> byPosition() {
    return route
        .call()
        .filter(call -> call.guessed().isEmpty())
        .map(call -> of(call.sit(seat.host())));
  }
}
