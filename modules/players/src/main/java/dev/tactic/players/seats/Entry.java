package dev.tactic.players.seats;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.PlayerEntry;
import dev.tactic.prolog.Host;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The way into a program, for one seat on one board: how a position is shown, what is called or
 * typed, how the move is read, which predicate chooses, and what of this was guessed. A convention
 * is a preset entry, an adapter is one as text, and finding proposes them.
 */
public interface Entry {
  /** The program as it stands before a game. */
  LoadedProgram loaded();

  Board board();

  Mark seat();

  /** Sits down for one game. */
  BareSeat sit(Host host);

  /** The call that asks the choosing predicate about any position, where one is known. */
  Optional<Call> call();

  Set<PlayerEntry.Guess> guessed();

  /** Whether it can be asked only about the positions that its own play reaches. */
  boolean needsHistory();

  /**
   * The lines that a person types to get this game, and the failure that ends it; null where
   * nothing is typed.
   */
  @Nullable List<String> typed(List<Integer> game, @Nullable MoveFailure failure);
}
