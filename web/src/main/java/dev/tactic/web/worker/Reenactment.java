package dev.tactic.web.worker;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.Actor;
import dev.tactic.players.Convention;
import dev.tactic.players.Manner;
import dev.tactic.players.MindState;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.Player;
import dev.tactic.players.Seat;
import dev.tactic.players.SeededHost;
import dev.tactic.players.explain.ExplainedSeat;
import dev.tactic.players.finding.ProgramPlayer;
import dev.tactic.players.finding.proposals.Proposal;
import dev.tactic.players.moves.MadeMove;
import dev.tactic.players.moves.MoveMaker;
import dev.tactic.players.seats.RecordingHost;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Source;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A player in a refutation that a person replays. It makes its own moves: it is only given the
 * level, the piece, the luck and the tie-breaks that the refutation had.
 */
final class Reenactment implements Player {
  /** Far more than luck of one in a thousand takes, which is the rarest that a proof counts. */
  private static final int MOST_REHEARSED_MOVES = 100_000;

  private final Player player;
  private final Script script;
  private boolean ended;

  Reenactment(Player player, Script script) {
    this.player = player;
    this.script = script;
  }

  /** Leaves the player to itself from now on. */
  void end() {
    ended = true;
  }

  /** The refutation's move in this position, while the replay lasts. */
  Optional<Integer> next(Position position) {
    return ended ? Optional.empty() : script.next(position);
  }

  @Override
  public String name() {
    return player.name();
  }

  @Override
  public Seat seat(Board board, Mark mark, Host host) {
    if (player instanceof ProgramPlayer program) {
      for (Proposal.Way way : program.proposal(board).ways.getOrDefault(mark, List.of())) {
        if (script.takes(way)) {
          return ExplainedSeat.of(way.entry().sit(host));
        }
      }
    }
    Seat seat = player.seat(board, mark, host);
    return script.swapped() && seat instanceof ExplainedSeat program
        ? ExplainedSeat.of(program.bare().withPiecesSwapped(host).orElse(program.bare()))
        : seat;
  }

  @Override
  public Optional<Source> source(Board board) {
    return player.source(board);
  }

  @Override
  public Optional<Convention> convention() {
    return player.convention();
  }

  @Override
  public boolean offers(Board board, Mark mark) {
    return player.offers(board, mark);
  }

  @Override
  public Actor actor(Board board, Mark mark, Manner manner, Host host) {
    LoadedDice dice = new LoadedDice(host);
    Map<Position, Long> seeds = new HashMap<>();
    if (script.lucky()) {
      dice.load(rehearse(board, seeds));
    }
    return new Steered(
        player instanceof ProgramPlayer
            ? Player.super.actor(board, mark, manner, dice)
            : player.actor(board, mark, manner, dice),
        dice,
        seeds);
  }

  /**
   * Looks for luck with which the program plays the refutation. A move may rest on an earlier draw,
   * so each round starts afresh, and is more patient than the last.
   *
   * @param seeds gets the seed of each turn
   * @return the seed for loading
   */
  private long rehearse(Board board, Map<Position, Long> seeds) {
    long seed = 0;
    for (int round = 1; ; round++) {
      long loading = seed++;
      LoadedDice dice = new LoadedDice(new SeededHost(0));
      dice.load(loading);
      MoveMaker moves = new MoveMaker(this, board, script.seat(), dice);
      boolean drew = dice.used;
      boolean follows = true;
      for (int ply = script.seat() == Mark.X ? 0 : 1;
          follows && ply <= script.game().size();
          ply += 2) {
        Position position = Position.after(board, script.game().subList(0, ply));
        follows = position.isOver();
        for (int tries = 0; !follows && tries < 4 * round && (tries == 0 || dice.used); tries++) {
          seeds.put(position, seed);
          dice.load(seed++);
          follows = follows(moves, position);
          drew |= dice.used;
        }
      }
      if (follows || !drew || seed > MOST_REHEARSED_MOVES) {
        return loading;
      }
    }
  }

  /** Whether the program does as in the refutation. Where that gives it no move, it must fail. */
  private boolean follows(MoveMaker moves, Position position) {
    Optional<Integer> wanted = script.next(position);
    moves.rewindTo(position);
    try {
      MadeMove made = moves.move(position, false);
      Optional<Integer> allowed = wanted.filter(cell -> script.allows(made.decision(), cell));
      allowed.ifPresent(made::tiedTo);
      return allowed.isPresent();
    } catch (MoveFailure failure) {
      return wanted.isEmpty();
    }
  }

  /** Chance and time from a seed while one is set, and otherwise the match's own. */
  private static final class LoadedDice extends RecordingHost {
    private final Host fair;
    private Host source;
    boolean used;

    LoadedDice(Host fair) {
      super(fair);
      this.fair = fair;
      source = fair;
    }

    void load(@Nullable Long seed) {
      source = seed == null ? fair : new SeededHost(seed);
      used = false;
    }

    @Override
    public long draw(long bound, @Nullable Location at) {
      used = true;
      return source.draw(bound, at);
    }

    @Override
    public double drawFraction(@Nullable Location at) {
      used = true;
      return source.drawFraction(at);
    }

    @Override
    public double readClock(@Nullable Location at) {
      used = true;
      return source.readClock(at);
    }
  }

  private final class Steered implements Actor {
    private final Actor actor;
    private final LoadedDice dice;
    private final Map<Position, Long> seeds;
    private @Nullable Position position;

    Steered(Actor actor, LoadedDice dice, Map<Position, Long> seeds) {
      this.actor = actor;
      this.dice = dice;
      this.seeds = seeds;
    }

    @Override
    public void perceive(Position next) {
      position = next;
      dice.load(null);
      actor.perceive(next);
    }

    @Override
    public Act act(long nowMillis) {
      dice.load(ended ? null : seeds.get(position));
      Act act = actor.act(nowMillis);
      int wanted = next(Objects.requireNonNull(position)).orElse(0);
      if (act instanceof Move move
          && move.replay() instanceof MadeMove made
          && move.decision().cell() != wanted
          && script.allows(move.decision(), wanted)) {
        dice.print("Of the cells that tie, it takes the refutation's.\n");
        return made.tiedTo(wanted).act(null);
      }
      if (dice.used && !ended && seeds.containsKey(position)) {
        dice.print("It is given the refutation's luck.\n");
      }
      return act;
    }

    @Override
    public void adopt(Manner manner) {
      actor.adopt(manner);
    }

    @Override
    public Optional<MindState> mindState() {
      return actor.mindState();
    }
  }
}
