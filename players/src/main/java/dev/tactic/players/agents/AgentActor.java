package dev.tactic.players.agents;

import static dev.tactic.agent.Logic.atom;
import static dev.tactic.agent.Logic.mentions;
import static dev.tactic.agent.Logic.term;
import static dev.tactic.players.BoardLogic.COL;
import static dev.tactic.players.BoardLogic.EMPTY;
import static dev.tactic.players.BoardLogic.ME;
import static dev.tactic.players.BoardLogic.ROW;
import static dev.tactic.players.BoardLogic.cell;

import dev.tactic.agent.Mind;
import dev.tactic.agent.NoApplicablePlan;
import dev.tactic.agent.Scope;
import dev.tactic.agent.TraceEvent;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.Actor;
import dev.tactic.players.Decision;
import dev.tactic.players.Explanation;
import dev.tactic.players.Manner;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.Player;
import dev.tactic.players.conventions.ClauseTerms;
import dev.tactic.players.conventions.PlansProtocol;
import dev.tactic.players.program.Failures;
import dev.tactic.players.program.ProgramPlayer;
import dev.tactic.players.program.RecordingHost;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.PrologException;
import dev.tactic.prolog.Proof;
import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Joins a BDI agent to a match: positions become percepts, and a plan's body makes the move. */
public final class AgentActor implements Actor {
  private final PlayingAgent design;
  private final Player listing;
  private final Board board;
  private final Mark mark;
  private final Host host;
  private final RecordingHost tape;
  private Manner manner;
  private Position position;
  private @Nullable Mind mind;
  private long nowMillis;
  private boolean distracted;

  /** What the running turn has come to: a move, or the cause of having none. */
  private @Nullable Decision decision;

  private @Nullable RuntimeException failure;

  /**
   * Seats an agent.
   *
   * @param listing the same rules and plans as a program, which explains moves when asked to
   */
  public AgentActor(
      PlayingAgent design, Player listing, Board board, Mark mark, Manner manner, Host host) {
    this.design = design;
    this.listing = listing;
    this.board = board;
    this.mark = mark;
    this.manner = manner;
    this.host = host;
    tape = new RecordingHost(host);
    position = Position.empty(board);
  }

  @Override
  public void perceive(Position next) {
    boolean owedMove = position.toMove() == mark && decision == null;
    if (mind == null || owedMove || next.plies() != position.plies() + 1) {
      // After an undo, or a move made for it, its intentions are about a game that is gone.
      mind = start();
    }
    position = next;
    decision = null;
    failure = null;
    int percent = manner.difficulty().percent();
    boolean myTurn = !next.isOver() && next.toMove() == mark;
    distracted = myTurn && percent > 0 && host.draw(100, null) < percent;
    mind.perceive(percepts());
  }

  @Override
  public Act act(long nowMillis) {
    this.nowMillis = nowMillis;
    RecordingHost.Recording chance = tape.record();
    OptionalLong wakeTime = mind == null ? OptionalLong.empty() : mind.run();
    Decision made = decision;
    if (made != null) {
      Position asked = position;
      boolean wasDistracted = distracted;
      return new Move(made, () -> explain(asked, made, wasDistracted, chance));
    }
    if (wakeTime.isPresent()) {
      return new Wait(wakeTime.getAsLong());
    }
    throw moveFailure();
  }

  @Override
  public void adopt(Manner manner) {
    this.manner = manner;
  }

  private Mind start() {
    Engine engine = ProgramPlayer.newEngine(tape);
    engine.provide(PlansProtocol.source(board, mark));
    return design.build(this::think, this::play).start(engine, () -> nowMillis, this::observe);
  }

  private List<Term> percepts() {
    List<Term> facts = new ArrayList<>();
    for (int cell = 1; cell <= board.cells(); cell++) {
      Term held = position.at(cell).map(owner -> atom(owner.toString())).orElse(EMPTY);
      facts.add(cell(board.row(cell), board.col(cell), held));
    }
    if (distracted) {
      facts.add(term("distracted", atom(mark.toString())));
    }
    if (!position.isOver()) {
      facts.add(term("turn", atom(position.toMove().toString())));
    }
    return facts;
  }

  private long think(Scope scope) {
    if (manner.thinkMillis() > 0) {
      scope.say("My turn: thinking");
    }
    return manner.thinkMillis();
  }

  private void play(MovePlan plan, Scope scope) {
    int row = scope.integer(ROW);
    int col = scope.integer(COL);
    if (!board.contains(row, col) || !position.isFree(board.cell(row, col))) {
      throw new IllegalArgumentException("row " + row + ", column " + col + " is no free cell");
    }
    int cell = board.cell(row, col);
    // A strategy need not heed its distraction.
    distracted &= mentions(plan.guard(), term("distracted", ME));
    decision =
        new Decision(
            cell, ClauseTerms.reason(scope.value(plan.why())), List.of(cell), plan.source());
  }

  private void observe(TraceEvent event) {
    if (event instanceof TraceEvent.Said said) {
      host.print(said.text() + "\n");
    } else if (event instanceof TraceEvent.Dropped dropped) {
      failure = dropped.cause();
    }
  }

  private MoveFailure moveFailure() {
    if (failure instanceof PrologException error) {
      return Failures.of(error);
    }
    if (failure instanceof Stopped stopped) {
      return Failures.of(stopped);
    }
    return failure == null || failure instanceof NoApplicablePlan
        ? new MoveFailure(MoveFailure.Kind.NO_MOVE, "no plan applies in " + position, null)
        : new MoveFailure(MoveFailure.Kind.ILLEGAL_MOVE, "" + failure.getMessage(), null);
  }

  private Explanation explain(
      Position asked, Decision made, boolean wasDistracted, RecordingHost.Recording chance) {
    if (!wasDistracted) {
      return tape.replay(chance, () -> listing.seat(board, mark, tape).explain(asked));
    }
    // The listing is never distracted, so it has no proof of this move.
    String belief = "distracted(" + mark + ")";
    List<Integer> cells = List.of(made.cell());
    return new Explanation(
        made,
        cells,
        List.of(
            new Explanation.Step(Proof.Kind.FACT, belief, made.source(), cells, List.of(), false)));
  }
}
