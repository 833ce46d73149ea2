package dev.tactic.players;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Source;
import java.util.List;
import java.util.Optional;

/** A strategy that can take either seat on a board. {@link Players} makes them. */
public interface Player {
  /** A built-in name, or the name of a file. */
  String name();

  /**
   * Sits down for one game, with a fresh state.
   *
   * @param host the only source of chance and time that the seat may use, and where it prints
   */
  Seat seat(Board board, Mark mark, Host host);

  /** Sits down for one {@link Match}. By default it waits for the think time, then decides. */
  default Actor actor(Board board, Mark mark, Manner manner, Host host) {
    return new SeatActor(this, board, mark, manner, host);
  }

  /** What loading it for this board has to tell its author. */
  default List<Diagnostic> diagnostics(Board board) {
    return List.of();
  }

  /** Its program for this board, which the locations in its decisions point into. */
  default Optional<Source> source(Board board) {
    return Optional.empty();
  }

  /** The convention of its program. */
  default Optional<Convention> convention() {
    return Optional.empty();
  }

  /** How its program is asked for moves on this board. Nothing for a player that is no program. */
  default Optional<PlayerEntry> entry(Board board) {
    return Optional.empty();
  }

  /** Whether it takes this seat at all. A program's own game may always move first, or second. */
  default boolean offers(Board board, Mark mark) {
    return true;
  }

  /** The board with gravity that its own game was seen to have, or that it was generated for. */
  default Optional<Board> ownBoard() {
    return Optional.empty();
  }
}
