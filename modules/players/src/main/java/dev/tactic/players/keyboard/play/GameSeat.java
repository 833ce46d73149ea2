package dev.tactic.players.keyboard.play;

import dev.tactic.game.Cells;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.Decision;
import dev.tactic.players.Explanation;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.MoveFailure.Kind;
import dev.tactic.players.keyboard.play.ChoiceFinder.Choice;
import dev.tactic.players.keyboard.screen.DrawnBoard;
import dev.tactic.players.keyboard.terminal.GameProgram;
import dev.tactic.players.keyboard.terminal.Moment;
import dev.tactic.players.keyboard.terminal.Response;
import dev.tactic.players.keyboard.terminal.Terminal;
import dev.tactic.players.keyboard.terminal.Typist;
import dev.tactic.players.plans.QuickSeat;
import dev.tactic.prolog.Debugger;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Proof;
import dev.tactic.prolog.Snapshot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A program in one seat of its own game. Its memory is the game so far. */
public final class GameSeat implements QuickSeat {
  /** What the search for a game that reaches a given position may use. */
  private static final int MOST_PLIES_TO_REACH = 2_000;

  private static final int MOST_SEEDS_TO_REACH = 100;

  private final GameProgram program;
  private final Route route;
  private final Terminal terminal;
  private final Host host;
  private final Referee referee;

  /** Shared with copies: the lines that show a fault, after those that reach its position. */
  private final Map<DrawnBoard, List<String>> furtherLines;

  private GameState state = GameState.NOT_BEGUN;
  private long workBefore;
  private int pliesTried;
  private boolean metLuck;

  public GameSeat(GameProgram program, Route route, Host host) {
    this(program, route, program.terminal(route.start(), host), host, new HashMap<>());
  }

  private GameSeat(
      GameProgram program,
      Route route,
      Terminal terminal,
      Host host,
      Map<DrawnBoard, List<String>> furtherLines) {
    this.program = program;
    this.route = route;
    this.terminal = terminal;
    this.host = host;
    this.referee = new Referee(route, terminal);
    this.furtherLines = furtherLines;
  }

  @Override
  public long choose(long mine, long theirs, boolean allChoices) {
    boolean wasSampled = state.isSampled();
    Ply ply = move(new DrawnBoard(mine, theirs));
    DrawnBoard after = state.board();
    if (!wasSampled
        && state.isSampled()
        && !route.board().isOver(after.program(), after.person())) {
      // No search can try every outcome of this draw, so none claims a proof from here on.
      host.draw(Long.MAX_VALUE, state.moment().luckAt());
    }
    return Cells.bit(ply.cell());
  }

  @Override
  public Decision decide(Position position) {
    return explain(position).decision();
  }

  @Override
  public Explanation explain(Position position) {
    Mark seat = route.seat();
    if (position.isOver() || position.toMove() != seat || !position.board().equals(route.board())) {
      throw new IllegalArgumentException(
          "Not a turn of " + seat + " on " + route.board() + ": " + position);
    }
    Ply ply = move(drawn(position));
    List<Integer> cell = List.of(ply.cell());
    Choice choice = choice(ply.thinking());
    if (choice == null) {
      String why = ply.thinking() == null ? "its game has called a draw" : route.start().goal();
      return new Explanation(new Decision(ply.cell(), why, cell, null), cell, List.of());
    }
    Decision decision = new Decision(ply.cell(), choice.why(), cell, choice.source());
    return new Explanation(decision, cell, List.of(ChoiceFinder.outline(choice.goal())));
  }

  /**
   * Makes a move under a debugger, and leaves the state as it is. The debugger sees the game from
   * its start, and {@code onMove} runs where this move begins.
   */
  public void trace(Position position, Debugger debugger, Runnable onMove) {
    Response thinking;
    try {
      thinking = ply(drawn(position)).thinking();
    } catch (Breach breach) {
      thinking = referee.thinking();
    }
    if (thinking != null) {
      terminal.trace(thinking, debugger, onMove, host);
    }
  }

  private DrawnBoard drawn(Position position) {
    return new DrawnBoard(position.marks(route.seat()), position.marks(route.seat().opponent()));
  }

  private @Nullable Choice choice(@Nullable Response thinking) {
    if (thinking == null) {
      return null;
    }
    int end = route.drawing().endOfLastBoard(thinking.output());
    int length = end == 0 ? thinking.output().length() : end;
    List<Proof> proofs = terminal.proofDuring(thinking, length, host);
    // A loop that fails back to repeat/0 before it draws has only a fact left of its choice.
    if (ChoiceFinder.hasBacktrackedPastInput(proofs, program)) {
      proofs =
          terminal.proofAtLastAssert(
              thinking, program.reaching(Set.of("assert", "asserta", "assertz")), host);
    }
    return ChoiceFinder.in(proofs, program).orElse(null);
  }

  private Ply move(DrawnBoard position) {
    workBefore = referee.work();
    try {
      Ply ply = ply(position);
      state = ply.after();
      return ply;
    } catch (Breach breach) {
      if (!breach.furtherLines.isEmpty()) {
        synchronized (furtherLines) {
          furtherLines.put(position, breach.furtherLines);
        }
      }
      Choice choice = choice(breach.thinking);
      Location source = choice == null ? null : choice.source();
      throw source == null ? breach.failure() : breach.failureAt(source);
    }
  }

  private Ply ply(DrawnBoard position) throws Breach {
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
  private GameState reach(DrawnBoard position) throws Breach {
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
    String cause =
        "no game of its own was found that comes to this position, so it cannot be asked";
    throw new MoveFailure(Kind.UNCLEAR, cause, null);
  }

  private @Nullable GameState reach(DrawnBoard position, GameState from, Host luck) throws Breach {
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
        if (!breach.failure().kind().isFault()) {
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
  public long work() {
    return referee.work() - workBefore;
  }

  @Override
  public Optional<List<String>> typed(List<Integer> game) {
    List<String> lines = new ArrayList<>(route.menu());
    for (int ply = route.seat() == Mark.X ? 1 : 0; ply < game.size(); ply += 2) {
      lines.addAll(route.spelling().lines(game.get(ply)));
    }
    DrawnBoard drawn = drawn(Position.after(route.board(), game));
    synchronized (furtherLines) {
      lines.addAll(furtherLines.getOrDefault(drawn, List.of()));
    }
    return Optional.of(Collections.unmodifiableList(lines));
  }

  @Override
  public Optional<MoveFailure> limitWhileLoading() {
    return Optional.ofNullable(program.loaded().limitReached());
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
  public QuickSeat copy(Host outside) {
    GameSeat copy = new GameSeat(program, route, terminal, outside, furtherLines);
    copy.state = state;
    return copy;
  }
}
