package dev.tactic.players;

import dev.tactic.game.Position;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Snapshot;
import java.util.List;

/**
 * A player at one side of one board. It keeps its state from move to move, and serves one thread.
 *
 * <p>A proof about a seat holds only if its moves depend on nothing but the position, its {@link
 * #memory} and what its host tells it.
 */
public interface Seat {
  /**
   * Moves in an open position where it is this seat's turn.
   *
   * @throws MoveFailure where there is no legal move to give
   */
  Decision decide(Position position);

  /** Like {@link #decide}, with the proof. */
  default Explanation explain(Position position) {
    return new Explanation(decide(position), List.of(), List.of());
  }

  /** Says why it would not play the cell. The state stays as it is. */
  default WhyNot whyNot(Position position, int cell) {
    Snapshot before = memory();
    try {
      return WhyNot.of(position, cell, decide(position));
    } finally {
      recall(before);
    }
  }

  /** All that its earlier moves have left for later ones to see. */
  Snapshot memory();

  /** Returns to a memory of this seat or of a copy. */
  void recall(Snapshot memory);

  /** A second seat in the same state, for another thread or host. */
  Seat copy(Host host);
}
