package dev.tactic.players;

import dev.tactic.agent.Mind;
import dev.tactic.agent.TraceEvent;
import dev.tactic.game.Board;
import dev.tactic.game.Dice;
import dev.tactic.game.Game;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.prolog.Caveat;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntFunction;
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
   * @param whyNot likewise works out why a cell was not played, from the beliefs, the state and the
   *     draws of this very move
   * @param mind an agent's mind as it made the move; null for any other player
   * @param replay makes the move over again, for any other question; null for a person's move
   */
  public record Moved(
      Mark mark,
      int ply,
      int cell,
      @Nullable Decision decision,
      @Nullable Supplier<Explanation> explanation,
      @Nullable IntFunction<WhyNot> whyNot,
      @Nullable MindState mind,
      Actor.@Nullable Replay replay)
      implements Event {}

  /** Moves were taken back, and this many remain. */
  public record TakenBack(int plies) implements Event {}

  private final Game game;
  private final Consumer<Event> trace;
  private final Map<Mark, SpeechHost> voices = new EnumMap<>(Mark.class);
  private final Map<Mark, Actor> actors = new EnumMap<>(Mark.class);
  private final Map<Mark, Failed> unseated = new EnumMap<>(Mark.class);

  /** By the number of marks on the board: each seat's luck before it saw that position. */
  private final List<Map<Mark, SeededHost.State>> luck = new ArrayList<>();

  private BiConsumer<Mark, TraceEvent> mindWatcher = (mark, event) -> {};
  private Consumer<String> progressWatcher = status -> {};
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
              status -> progressWatcher.accept(status),
              () -> cancelled.getAsBoolean()));
    }
    noteLuck();
  }

  /** Why a player will not take a seat, in a sentence. Nothing if it will. */
  public static Optional<String> refusal(Player player, Board board, Mark mark) {
    if (player.offers(board, mark)) {
      return Optional.empty();
    }
    String other =
        player.offers(board, mark.opponent())
            ? "its own game only lets it move "
                + mark.opponent().order()
                + ". Give it the seat "
                + mark.opponent()
            : "its own game has no computer player on " + board;
    return Optional.of(player.name() + " cannot play " + mark + ": " + other);
  }

  /**
   * Gives a seat to a player, or with null to a person, at any point of the game. A player that
   * cannot take the seat has {@link Failed}, until the seat is given to another.
   */
  public Match seat(Mark mark, @Nullable Player player) {
    actors.remove(mark);
    unseated.remove(mark);
    failed = null;
    voice(mark).forgetCaveats();
    if (player != null) {
      try {
        sitDown(mark, player);
      } catch (MoveFailure failure) {
        unseated.put(mark, new Failed(mark, failure));
      } catch (NoPlayer missing) {
        unseated.put(mark, new Failed(mark, MoveFailure.unclear(missing.getMessage())));
      }
      voice(mark).flush();
    }
    return this;
  }

  private void sitDown(Mark mark, Player player) {
    Optional<String> refusal = refusal(player, game.board(), mark);
    if (refusal.isPresent()) {
      throw MoveFailure.unclear(refusal.get());
    }
    Actor actor = player.actor(game.board(), mark, manner, voice(mark));
    // What loading drew is not drawn again after an undo.
    luck.get(luck.size() - 1).put(mark, voice(mark).state());
    actor.watch(event -> mindWatcher.accept(mark, event));
    actor.perceive(game.position());
    actors.put(mark, actor);
  }

  /** Passes on all that the agents' minds do. Set it before seating them, to miss nothing. */
  public Match watchMinds(BiConsumer<Mark, TraceEvent> watcher) {
    mindWatcher = watcher;
    return this;
  }

  /** Passes on how far a player has got with a long search, as a line of text. */
  public Match watchProgress(Consumer<String> watcher) {
    progressWatcher = watcher;
    return this;
  }

  /** The running mind of the agent in a seat, to query. Nothing done to it changes a move. */
  public Optional<Mind> mind(Mark mark) {
    return Optional.ofNullable(actors.get(mark)).flatMap(Actor::mind);
  }

  /** The mind of the agent in a seat as it is now, to show. */
  public Optional<MindState> mindState(Mark mark) {
    return Optional.ofNullable(actors.get(mark)).flatMap(Actor::mindState);
  }

  /** The known differences from SWI-Prolog that a seat's player has met so far, each once. */
  public List<Caveat> caveats(Mark mark) {
    return voice(mark).caveats();
  }

  /** Changes the manner, also of a player that is thinking. */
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
    if (actor != null && status(nowMillis) instanceof Thinking) {
      try {
        Actor.Act act = actor.act(nowMillis);
        voice(mark).flush();
        if (act instanceof Actor.Wait wait) {
          return new Thinking(mark, wait.untilMillis());
        }
        Actor.Move move = (Actor.Move) act;
        apply(move.decision().cell(), move);
      } catch (MoveFailure failure) {
        voice(mark).flush();
        failed = new Failed(mark, failure);
      }
    }
    return status(nowMillis);
  }

  /** Has the player whose turn it is make one move without waiting, as in a game that is paused. */
  public Status stepOneMove(long nowMillis) {
    int plies = game.position().plies();
    Status status = status(nowMillis);
    while (status instanceof Thinking thinking && game.position().plies() == plies) {
      status = step(thinking.untilMillis());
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
    if (!unseated.isEmpty()) {
      return unseated.values().iterator().next();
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
    apply(cell, null);
  }

  /** Whether {@link #undo} has something to take back. */
  public boolean canUndo() {
    boolean onlyPlayersMoved = actors.size() == 1 && actors.containsKey(Mark.X);
    return game.position().plies() > (onlyPlayersMoved ? 1 : 0);
  }

  /**
   * Takes back moves up to a person's last turn, or one move where no person plays. The dice go
   * back too, so the same moves get the same answers.
   */
  public void undo() {
    if (!canUndo()) {
      return;
    }
    game.undo();
    if (actors.size() == 1 && actors.containsKey(game.toMove())) {
      game.undo();
    }
    int plies = game.position().plies();
    luck.subList(plies + 1, luck.size()).clear();
    luck.get(plies).forEach((mark, earlier) -> voice(mark).rewind(earlier));
    trace.accept(new TakenBack(plies));
    publish();
  }

  private void apply(int cell, Actor.@Nullable Move move) {
    Mark mark = game.toMove();
    game.play(cell);
    noteLuck();
    int ply = game.position().plies();
    trace.accept(
        move == null
            ? new Moved(mark, ply, cell, null, null, null, null, null)
            : new Moved(
                mark,
                ply,
                cell,
                move.decision(),
                move.explanation(),
                move.whyNot(),
                move.mind(),
                move.replay()));
    publish();
  }

  private void noteLuck() {
    Map<Mark, SeededHost.State> present = new EnumMap<>(Mark.class);
    voices.forEach((mark, voice) -> present.put(mark, voice.state()));
    luck.add(present);
  }

  private void publish() {
    failed = null;
    actors.forEach(
        (mark, actor) -> {
          actor.perceive(game.position());
          voice(mark).flush();
        });
  }

  private SpeechHost voice(Mark mark) {
    return Objects.requireNonNull(voices.get(mark));
  }
}
