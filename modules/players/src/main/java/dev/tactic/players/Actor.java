package dev.tactic.players;

import dev.tactic.agent.Mind;
import dev.tactic.agent.TraceEvent;
import dev.tactic.game.Position;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A computer player as a {@link Match} drives it. It never blocks. What it prints to its host
 * becomes the trace; the match itself adds the move and its reason.
 */
public interface Actor {
  /** What an actor does with a chance to run. */
  sealed interface Act {}

  /** It has nothing to do before this time. */
  record Wait(long untilMillis) implements Act {}

  /** Puts a question to a seat as it was before a move, with that move's beliefs and draws. */
  interface Replay {
    /** The seat serves only until the question returns, and is then put back as it was. */
    <T> T ask(Function<Seat, T> question);
  }

  /**
   * It moves.
   *
   * @param explanation the grounds of this move, at any later time
   * @param whyNot likewise, why it did not play a cell; null if the actor cannot say
   * @param mind an agent's mind as it made the move
   * @param replay makes the move over again; null if the actor cannot
   */
  record Move(
      Decision decision,
      Supplier<Explanation> explanation,
      @Nullable IntFunction<WhyNot> whyNot,
      @Nullable MindState mind,
      @Nullable Replay replay)
      implements Act {}

  /**
   * Sees the board: when it sits down, after every move, and after moves are taken back. Those
   * moves must then leave no mark on its state.
   */
  void perceive(Position position);

  /**
   * Runs until it moves or must wait. It is called only on the actor's turn.
   *
   * @throws MoveFailure where it has no legal move to give
   */
  Act act(long nowMillis);

  /** Takes up another manner, even while it thinks. A pause that has begun keeps its length. */
  void adopt(Manner manner);

  /** Has an agent tell all that its mind does. */
  default void watch(Consumer<TraceEvent> watcher) {}

  /** An agent's running mind. */
  default Optional<Mind> mind() {
    return Optional.empty();
  }

  /** An agent's mind as it is now, to show. */
  default Optional<MindState> mindState() {
    return Optional.empty();
  }
}
