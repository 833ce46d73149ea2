package dev.tactic.players.keyboard.play;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.PlayerEntry;
import dev.tactic.players.keyboard.terminal.GameProgram;
import dev.tactic.players.keyboard.terminal.StartGoal;
import dev.tactic.players.seats.BareSeat;
import dev.tactic.players.seats.Call;
import dev.tactic.players.seats.Entry;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Snapshot;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The entry into a game that raises an error before a move of it can be seen, whatever is typed.
 *
 * @param menu what was typed up to the error
 */
public record CrashedGame(
    GameProgram program,
    StartGoal start,
    Board board,
    Mark seat,
    MoveFailure error,
    List<String> menu)
    implements GameEntry {
  @Override
  public BareSeat sit(Host host) {
    return new BareSeat() {
      @Override
      public long choose(long mine, long theirs, boolean allChoices) {
        throw error;
      }

      @Override
      public Snapshot memory() {
        return Snapshot.NONE;
      }

      @Override
      public void recall(Snapshot memory) {}

      @Override
      public BareSeat copy(Host other) {
        return sit(other);
      }

      @Override
      public Entry entry() {
        return CrashedGame.this;
      }
    };
  }

  @Override
  public Optional<Call> call() {
    return Optional.empty();
  }

  @Override
  public Set<PlayerEntry.Guess> guessed() {
    return Set.of(PlayerEntry.Guess.START);
  }

  @Override
  public List<String> typed(List<Integer> game, @Nullable MoveFailure failure) {
    return menu;
  }
}
