package dev.tactic.players.keyboard.play;

import dev.tactic.game.Cells;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.keyboard.screen.DrawnBoard;
import dev.tactic.players.keyboard.terminal.Moment;
import dev.tactic.players.keyboard.terminal.Response;
import dev.tactic.players.keyboard.terminal.Terminal;
import dev.tactic.players.keyboard.terminal.Typist;
import dev.tactic.players.seats.BareSeat;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Snapshot;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A program in one seat of its own game. Its memory is the game so far. */
public final class GameSeat extends BareSeat {
  /** What the search for a game that reaches a given position may use. */
  private static final int MOST_PLIES_TO_REACH = 2_000;

  private static final int MOST_SEEDS_TO_REACH = 100;

  /** A position that the program's own play does not come to. */
  public static final class OutOfReach extends MoveFailure {
    private static final long serialVersionUID = 1L;

    OutOfReach() {
      super(
          Kind.UNCLEAR,
          "no game of its own was found that comes to this position, so it cannot be asked",
          null);
    }
  }

  private final Route route;
  private final Terminal terminal;
  private final Host host;
  private final Referee referee;
  private GameState state = GameState.NOT_BEGUN;
  private int pliesTried;
  private boolean metLuck;

  GameSeat(Route route, Terminal terminal, Host host) {
    this.route = route;
    this.terminal = terminal;
    this.host = host;
    referee = new Referee(route, terminal);
  }

  @Override
  public Route entry() {
    return route;
  }

  public Terminal terminal() {
    return terminal;
  }

  public Host host() {
    return host;
  }

  /** The program with the facts of the game so far; nothing unless it waits for a move. */
  public Optional<Engine> database() {
    return state.prompt() == null ? Optional.empty() : terminal.databaseAt(state.moment(), host);
  }

  /**
   * The response in which the program chose, or failed to choose, its latest move. Null after a
   * game was called off.
   */
  public @Nullable Response thinking() {
    return referee.thinking();
  }

  @Override
  public long choose(long mine, long theirs, boolean allChoices) {
    long before = referee.work();
    gap = null;
    try {
      Referee.Ply ply = ply(new DrawnBoard(mine, theirs));
      if ((route.board().rules().moves(mine, theirs) & Cells.bit(ply.cell())) == 0) {
        throw MoveFailure.unclear("its game seems to make a move that these rules do not allow");
      }
      DrawnBoard after = ply.after().board();
      if (!state.isSampled()
          && ply.after().isSampled()
          && !route.board().rules().isOver(after.program(), after.person())) {
        gap = Gap.ofTooManyOutcomes(ply.after().moment().luckAt());
      }
      state = ply.after();
      return Cells.bit(ply.cell());
    } finally {
      work = referee.work() - before;
    }
  }

  private Referee.Ply ply(DrawnBoard position) {
    GameState from = state;
    if (position.taken() == 0) {
      return referee.open(host);
    } else if (position.program() == 0) {
      from = referee.open(host).after();
    } else if (from.board().program() != position.program() || !position.includes(from.board())) {
      from = reach(position);
    }
    return referee.reply(from, Cells.lowest(position.person() & ~from.board().person()), host);
  }

  /** Finds a game, with any luck, that is one move of the person's short of the position. */
  private GameState reach(DrawnBoard position) {
    pliesTried = 0;
    metLuck = true;
    for (int seed = 0; metLuck && seed < MOST_SEEDS_TO_REACH; seed++) {
      metLuck = false;
      Host luck = Typist.apart(seed, host);
      GameState found = reach(position, referee.open(luck).after(), luck);
      if (found != null) {
        return found;
      }
    }
    throw new OutOfReach();
  }

  private @Nullable GameState reach(DrawnBoard position, GameState from, Host luck) {
    metLuck |= from.moment().hadLuckSince(Moment.START);
    if (!position.includes(from.board())) {
      return null;
    } else if (from.board().program() == position.program()) {
      return from;
    }
    for (int cell : Cells.list(position.person() & ~from.board().person())) {
      GameState found = null;
      try {
        if (pliesTried++ < MOST_PLIES_TO_REACH) {
          found = reach(position, referee.reply(from, cell, luck).after(), luck);
        }
      } catch (Breach breach) {
        // A fault in one order of the moves leaves the others to try.
        if (!breach.kind().isFault()) {
          throw breach;
        }
      }
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  @Override
  public Snapshot memory() {
    return state;
  }

  @Override
  public void recall(Snapshot memory) {
    state = (GameState) memory;
  }

  @Override
  public GameSeat copy(Host outside) {
    GameSeat copy = new GameSeat(route, terminal, outside);
    copy.state = state;
    return copy;
  }
}
