package dev.tactic.players.explain;

import dev.tactic.game.Position;

/** A seat whose program can be looked into. */
public interface Inspectable {
  Vocabulary vocabulary();

  /** A scratch copy of the program, about to move in the position. */
  ProgramProbe probe(Position position);

  /**
   * Makes the move, or fails to, and takes it back.
   *
   * @throws dev.tactic.players.MoveFailure if the move ends at a limit
   */
  Inspection inspect(Position position);
}
