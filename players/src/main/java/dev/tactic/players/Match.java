package dev.tactic.players;

import dev.tactic.game.Board;
import dev.tactic.game.Dice;
import dev.tactic.game.Game;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.prolog.Host;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One game between people and players, which a terminal, a window or a page drives with {@link
 * #step}. It never sleeps and reads no clock, and one seed gives one game. It serves one thread.
 */
public final class Match {
  /** Where a match stands. */
  public sealed interface Status {}

  /** A person is to {@link #play}. */
  public record AwaitsPerson(Mark mark) implements Status {}

  /** A player is to move: {@link #step} again at this time, which may be now. */
  public record Thinking(Mark mark, long untilMillis) implements Status {}

  /** The game is over. A draw has no winner and an empty line. */
  public record Over(@Nullable Mark winner, List<Integer> line) implements Status {}

  /** A player gave no legal move. Only {@link #undo} or another {@link #seat} goes on from here. */
  public record Failed(Mark mark, MoveFailure failure) implements Status {}

  /** An entry of the trace. */
  public sealed interface Event {}

  /** A player printed a line. */
  public record Said(Mark mark, String text) implements Event {}

  /**
   * A move was made.
   *
   * @param ply its number in the game, from 1
   * @param decision null for a person's move
   * @param explanation works out its grounds, on the match's thread; null for a person's move
   */
  public record Moved(
      Mark mark,
      int ply,
      int cell,
      @Nullable Decision decision,
      @Nullable Supplier<Explanation> explanation)
      implements Event {}

  /** Moves were taken back, and this many remain. */
  public record TakenBack(int plies) implements Event {}

  private final Game game;
  private final Consumer<Event> trace;
  private final Map<Mark, SpeechHost> voices = new EnumMap<>(Mark.class);
  private final Map<Mark, Actor> actors = new EnumMap<>(Mark.class);
  private Manner manner;
  private BooleanSupplier cancelled = () -> false;
  private @Nullable Failed failed;

  /** A new game with a person in each seat, until {@link #seat} says otherwise. */
  public Match(Board board, Manner manner, long seed, Consumer<Event> trace) {
    this.game = new Game(board);
    this.manner = manner;
    this.trace = trace;
    Dice dice = new Dice(seed);
    for (Mark mark : Mark.values()) {
      voices.put(
          mark,
          new SpeechHost(
              dice.nextLong(),
              line -> trace.accept(new Said(mark, line)),
              () -> cancelled.getAsBoolean()));
    }
  }

  /** Gives a seat to a player, or with null to a person, at any point of the game. */
  public Match seat(Mark mark, @Nullable Player player) {
    actors.remove(mark);
    failed = null;
    if (player != null) {
      Host host = voice(mark);
      Actor actor = player.actor(game.board(), mark, manner, host);
      actors.put(mark, actor);
      actor.perceive(game.position());
    }
    return this;
  }

  /** Changes the difficulty and the think time. */
  public void adopt(Manner manner) {
    this.manner = manner;
    for (Actor actor : actors.values()) {
      actor.adopt(manner);
    }
  }

  /** Has a player that is deciding ask this every few milliseconds, and give up on true. */
  public void cancelWhen(BooleanSupplier cancelled) {
    this.cancelled = cancelled;
  }

  public Position position() {
    return game.position();
  }

  /** The cells played so far, in order. */
  public List<Integer> moves() {
    return game.moves();
  }

  /** Lets the player whose turn it is run, for one move at most. */
  public Status step(long nowMillis) {
    Mark mark = game.toMove();
    Actor actor = actors.get(mark);
    if (actor != null && failed == null && !game.isOver()) {
      try {
        Actor.Act act = actor.act(nowMillis);
        voice(mark).flush();
        if (act instanceof Actor.Wait wait) {
          return new Thinking(mark, wait.untilMillis());
        }
        Actor.Move move = (Actor.Move) act;
        apply(move.decision().cell(), move.decision(), move.explanation());
      } catch (MoveFailure failure) {
        voice(mark).flush();
        failed = new Failed(mark, failure);
      }
    }
    return status(nowMillis);
  }

  /** Plays on without waiting, until a person is to move or the game ends. */
  public Status run() {
    Status status = status(0);
    while (status instanceof Thinking thinking) {
      status = step(thinking.untilMillis());
    }
    return status;
  }

  /** Where the match stands. Nobody moves. */
  public Status status(long nowMillis) {
    Position position = game.position();
    if (failed != null) {
      return failed;
    }
    if (position.isOver()) {
      List<Integer> line = position.winningLine().map(won -> won.cells()).orElse(List.of());
      return new Over(position.winner().orElse(null), line);
    }
    Mark mark = position.toMove();
    return actors.containsKey(mark) ? new Thinking(mark, nowMillis) : new AwaitsPerson(mark);
  }

  /**
   * Makes a person's move, for the side whose turn it is.
   *
   * @throws dev.tactic.game.Refusal if the move is not legal; nothing changes
   */
  public void play(int cell) {
    apply(cell, null, null);
  }

  /** Whether {@link #undo} has something to take back. */
  public boolean canUndo() {
    boolean onlyPlayersMoved = actors.size() == 1 && actors.containsKey(Mark.X);
    return game.position().plies() > (onlyPlayersMoved ? 1 : 0);
  }

  /** Takes back moves up to a person's last turn, or one move where no person plays. */
  public void undo() {
    if (!canUndo()) {
      return;
    }
    game.undo();
    if (actors.size() == 1 && actors.containsKey(game.toMove())) {
      game.undo();
    }
    trace.accept(new TakenBack(game.position().plies()));
    publish();
  }

  private void apply(
      int cell, @Nullable Decision decision, @Nullable Supplier<Explanation> explanation) {
    Mark mark = game.toMove();
    game.play(cell);
    trace.accept(new Moved(mark, game.position().plies(), cell, decision, explanation));
    publish();
  }

  private void publish() {
    failed = null;
    for (Actor actor : actors.values()) {
      actor.perceive(game.position());
    }
  }

  private SpeechHost voice(Mark mark) {
    return Objects.requireNonNull(voices.get(mark));
  }
}
