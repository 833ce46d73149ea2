package dev.tactic.players.plans;

import dev.tactic.game.Position;
import dev.tactic.players.Decision;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.Seat;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Snapshot;
import java.util.List;
import java.util.Optional;

/** A seat as analysis sees it: asked millions of times, for cells without reasons. */
public interface QuickSeat extends Seat {
  /**
   * The move in an open position, as a mask of legal cells: one cell, or with {@code allChoices}
   * those of every plan that shares the reason.
   *
   * @throws MoveFailure as {@link #decide} does
   */
  long choose(long mine, long theirs, boolean allChoices);

  /**
   * As {@link #choose}, but the engine makes the move too where compiled plans made it.
   *
   * @throws MoveFailure of the kind {@code INTERNAL} if they disagree
   */
  default long chooseAndAudit(long mine, long theirs, boolean allChoices) {
    return choose(mine, theirs, allChoices);
  }

  /** The state that goes with one cell of the last choice. */
  default Snapshot memoryAfter(int cell) {
    return memory();
  }

  /** Which of the {@link #alternatives} made the last choice, or -1. */
  default int fired() {
    return -1;
  }

  /** The inferences that the last choice took. */
  default long work() {
    return 0;
  }

  default List<Alternative> alternatives() {
    return List.of();
  }

  /** Decides, and gives the reason and the plan for this one of the choices. */
  default Decision decideFor(Position position, int cell) {
    return decide(position);
  }

  /**
   * For a program that is played through its own game, the lines that a person types to reach the
   * end of this game, menus included. It is asked of a seat that has not moved yet.
   */
  default Optional<List<String>> typed(List<Integer> game) {
    return Optional.empty();
  }

  /** The limit that ended a directive, so that the program is not all there. */
  default Optional<MoveFailure> limitWhileLoading() {
    return Optional.empty();
  }

  /** Lets {@link #choose} use compiled guards, here and in copies made from now on. */
  default void compile(boolean allChoices) {}

  /** The piece that a {@code rows} program is told it plays. */
  default Optional<String> piece() {
    return Optional.empty();
  }

  /** For a {@code rows} program, a copy that sees the pieces swapped. */
  default Optional<QuickSeat> withPiecesSwapped(Host host) {
    return Optional.empty();
  }

  @Override
  QuickSeat copy(Host host);

  /** Says that this seat will not be used again, so that a later copy may take over its engine. */
  default void retire() {}

  /** The beliefs about the seat and the board whose names the program uses for rules of its own. */
  default List<Indicator> hiddenBeliefs() {
    return List.of();
  }
}
