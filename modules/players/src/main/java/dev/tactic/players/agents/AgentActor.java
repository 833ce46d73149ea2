package dev.tactic.players.agents;

import static dev.tactic.agent.Logic.atom;
import static dev.tactic.agent.Logic.term;
import static dev.tactic.players.BoardLogic.ME;

import dev.tactic.agent.Agent;
import dev.tactic.agent.Mind;
import dev.tactic.agent.Plan;
import dev.tactic.agent.PlanSelector.Selection;
import dev.tactic.agent.Scope;
import dev.tactic.agent.TraceEvent;
import dev.tactic.agent.Trigger;
import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.Actor;
import dev.tactic.players.Manner;
import dev.tactic.players.MindState;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.Player;
import dev.tactic.players.moves.MadeMove;
import dev.tactic.players.moves.MoveMaker;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Term;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Joins a BDI agent to a match. Positions become percepts, its turn is an event, and the plan for
 * that event thinks and then pursues the goal {@code move}.
 *
 * <p>The mind does not run the guards for {@code move} itself. It has the {@link MoveMaker} select
 * the plan, from the listing's seat, so a match and a proof have the same beliefs by construction.
 * Once the think time is over that move is played, whatever the bodies and other plans did.
 */
public final class AgentActor implements Actor {
  static final Term MOVE = atom("move");

  /** The mind's beliefs before it perceived a position with this many marks. */
  private record Checkpoint(int plies, Mind.Memory memory) {}

  /** What the running turn has come to. */
  private static final class Turn {
    @Nullable Long dueMillis;
    @Nullable MadeMove made;
    @Nullable MoveFailure failure;

    /** The mind at the step that plays the cell. */
    @Nullable MindState played;

    boolean distracted;
  }

  private final Mark mark;
  private final Host host;
  private final MoveMaker moves;
  private final MovePlans plans;
  private final GameMind mind;

  private final boolean distractible;

  private final Deque<Checkpoint> checkpoints = new ArrayDeque<>();
  private Consumer<TraceEvent> watcher = event -> {};
  private Manner manner;
  private Position position;
  private Distraction luck;
  private Turn turn = new Turn();

  /**
   * Seats an agent.
   *
   * @param program the listing as a player
   */
  public AgentActor(
      AgentDesign design,
      StrategyListing listing,
      Player program,
      Board board,
      Mark mark,
      Manner manner,
      Host host) {
    this.mark = mark;
    this.manner = manner;
    this.host = host;
    position = Position.empty(board);
    luck = new Distraction(position, host);
    distractible = design.isDistractible();
    moves = new MoveMaker(program, board, mark, host);
    plans = new MovePlans(design.moves(), listing, scope -> turn.played = state());
    Agent.Builder agent = Agent.named(design.name()).selects(MOVE, goal -> select());
    design.others().forEach(agent::plan);
    agent.plan(
        Plan.onBeliefAdded(term("turn", ME))
            .when(term("me", ME))
            .waitFor(this::think)
            .achieve(MOVE));
    mind = new GameMind(agent, design, board, mark, host, this::observe);
  }

  @Override
  public void watch(Consumer<TraceEvent> watcher) {
    this.watcher = watcher;
  }

  @Override
  public void perceive(Position next) {
    moves.rewindTo(next);
    while (!checkpoints.isEmpty() && checkpoints.getLast().plies() >= next.plies()) {
      mind.mind.recall(checkpoints.removeLast().memory());
    }
    // Where a move was made for it, it still intends one.
    mind.mind.drop(new Trigger(Trigger.Kind.BELIEF_ADDED, term("turn", GameMind.name(mark))));
    checkpoints.addLast(new Checkpoint(next.plies(), mind.mind.memory()));
    position = next;
    luck = new Distraction(next, host);
    turn = new Turn();
    mind.beginPerception();
    look();
    if (!owesMove()) {
      mind.run();
    }
  }

  @Override
  public Act act(long nowMillis) {
    mind.setClock(nowMillis);
    long due = turn.dueMillis == null ? nowMillis + manner.thinkMillis() : turn.dueMillis;
    turn.dueMillis = due;
    turn.failure = null;
    long wakeTime = mind.run().orElse(due);
    if (isUndecided() && nowMillis < due) {
      return new Wait(Math.min(wakeTime, due));
    }
    if (isUndecided()) {
      // A plan of its own took the event of its turn, or dropped the intention to move.
      mind.mind.adopt(MOVE);
      mind.run();
    }
    if (turn.failure != null) {
      throw turn.failure;
    }
    MadeMove made = turn.made != null ? turn.made : decide();
    return made.act(turn.played != null ? turn.played : state());
  }

  @Override
  public void adopt(Manner manner) {
    this.manner = manner;
    if (owesMove() && luck.strikesAt(manner.difficulty()) != turn.distracted) {
      look();
    }
  }

  @Override
  public Optional<Mind> mind() {
    return Optional.of(mind.mind);
  }

  @Override
  public Optional<MindState> mindState() {
    return Optional.of(state());
  }

  private boolean owesMove() {
    return !position.isOver() && position.toMove() == mark && turn.made == null;
  }

  private boolean isUndecided() {
    return turn.made == null && turn.failure == null;
  }

  private void look() {
    turn.distracted = owesMove() && luck.strikesAt(manner.difficulty());
    List<Integer> order =
        turn.distracted && distractible ? luck.order() : Cells.list(position.board().all());
    mind.perceive(position, order, turn.distracted, moves);
  }

  private long think(Scope scope) {
    long left = turn.dueMillis == null ? manner.thinkMillis() : turn.dueMillis - mind.now();
    if (left > 0) {
      scope.say("My turn: thinking");
    }
    return left;
  }

  private Optional<Selection> select() {
    if (!owesMove() || turn.failure != null) {
      return Optional.empty();
    }
    return Optional.of(plans.selection(decide()));
  }

  private MadeMove decide() {
    try {
      turn.made =
          turn.distracted && distractible
              ? moves.moveDistracted(position, luck.order())
              : moves.move(position, manner.vary());
      return turn.made;
    } catch (MoveFailure failure) {
      turn.failure = failure;
      throw failure;
    }
  }

  private MindState state() {
    boolean allFailed = turn.failure != null && turn.failure.kind() == MoveFailure.Kind.NO_MOVE;
    return mind.state(
        plans.describe(mind.mind.intentions(), turn.made), plans.options(turn.made, allFailed));
  }

  private void observe(TraceEvent event) {
    if (event instanceof TraceEvent.Dropped dropped && turn.failure == null) {
      host.print(MovePlans.complaint("The plan for " + dropped.goal(), dropped.cause()) + "\n");
    }
    watcher.accept(event);
  }
}
