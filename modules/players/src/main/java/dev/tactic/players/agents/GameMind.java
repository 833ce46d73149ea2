package dev.tactic.players.agents;

import static dev.tactic.agent.Logic.atom;
import static dev.tactic.agent.Logic.term;
import static dev.tactic.players.BoardLogic.EMPTY;
import static dev.tactic.players.BoardLogic.cell;

import dev.tactic.agent.Agent;
import dev.tactic.agent.Mind;
import dev.tactic.agent.TraceEvent;
import dev.tactic.agent.Trigger;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.MindState;
import dev.tactic.players.SeededHost;
import dev.tactic.players.library.TacticLibrary;
import dev.tactic.players.model.Quote;
import dev.tactic.players.moves.MoveMaker;
import dev.tactic.players.plans.ExceptionRules;
import dev.tactic.players.seats.Beliefs;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;

/**
 * A mind at a board: it perceives positions, and keeps what a view shows of it. It has an engine
 * and dice of its own, so nothing that its plans do can reach the seat that chooses the moves.
 */
final class GameMind {
  private static final Indicator GAME_OVER = new Indicator("game_over", 1);

  /** Plans that never come to rest must not hold up the game. */
  private static final int MOST_CYCLES = 10_000;

  private static final int MOST_EVENTS_SHOWN = 100;

  final Mind mind;

  private final Mark mark;
  private final Host host;
  private final boolean seesResult;

  /** Facts that live in the seat, where guards change them. The mind only perceives them. */
  private final List<Indicator> keptByGuards;

  private final List<String> added = new ArrayList<>();
  private final List<String> removed = new ArrayList<>();
  private final List<String> events = new ArrayList<>();

  /** With gravity, what the rule {@code playable/2} says of the last position. */
  private final List<String> playable = new ArrayList<>();

  private boolean perceiving;
  private long nowMillis;

  /**
   * Starts a mind.
   *
   * @param agent its plans; the design's beliefs are added to it
   * @param host where it speaks
   */
  GameMind(
      Agent.Builder agent,
      AgentDesign design,
      Board board,
      Mark mark,
      Host host,
      Consumer<TraceEvent> trace) {
    this.mark = mark;
    this.host = host;
    seesResult = design.rules().stream().noneMatch(it -> it.head().indicator().equals(GAME_OVER));
    agent.expects("turn", 1).expects("distracted", 1).expects(GAME_OVER.name(), 1);
    design.expected().forEach(predicate -> agent.expects(predicate.name(), predicate.arity()));
    keptByGuards = design.factsThatGuardsKeep();
    design.rules().stream()
        .filter(rule -> !keptByGuards.contains(rule.head().indicator()))
        .forEach(agent::believes);
    design.groundsOfMoves().forEach(it -> agent.fixes(it, "is a belief that the proof rests on"));
    StrategyChecks.RESERVED.forEach(it -> agent.fixes(it, "is given by the game"));
    Engine engine = TacticLibrary.newEngine(ownHost());
    engine.provide(Beliefs.source(board, mark));
    Consumer<TraceEvent> noting = this::note;
    mind = agent.build().start(engine, () -> nowMillis, noting.andThen(trace));
  }

  /** Forgets what the last perception changed. */
  void beginPerception() {
    added.clear();
    removed.clear();
    events.clear();
  }

  void perceive(Position position, List<Integer> order, boolean distracted, MoveMaker seat) {
    Board board = position.board();
    List<Term> facts = new ArrayList<>();
    for (int cell : order) {
      Term held = position.at(cell).map(GameMind::name).orElse(EMPTY);
      facts.add(cell(board.row(cell), board.col(cell), held));
    }
    playable.clear();
    for (int cell : board.gravity() ? position.legalCells() : List.<Integer>of()) {
      playable.add("playable(" + board.row(cell) + "," + board.col(cell) + ")");
    }
    if (distracted) {
      facts.add(term("distracted", name(mark)));
    }
    if (!position.isOver()) {
      facts.add(term("turn", name(position.toMove())));
    } else if (seesResult) {
      facts.add(term(GAME_OVER.name(), position.winner().map(GameMind::name).orElse(atom("draw"))));
    }
    for (Indicator predicate : keptByGuards) {
      seat.dynamicClauses(predicate).stream()
          .filter(AgentDesign::isGroundFact)
          .forEach(fact -> facts.add(fact.head()));
    }
    perceiving = true;
    mind.perceive(facts);
    perceiving = false;
  }

  void setClock(long nowMillis) {
    this.nowMillis = nowMillis;
  }

  long now() {
    return nowMillis;
  }

  /** Runs until all that is left must wait, and returns the time to run again. */
  OptionalLong run() {
    for (int cycles = 0; mind.step(); cycles++) {
      if (cycles == MOST_CYCLES) {
        mind.recall(mind.memory());
        host.print("My plans did not come to rest in 10,000 cycles, so I dropped them\n");
      }
    }
    return mind.run();
  }

  /** The mind as it is now, with its intentions and plans as the caller words them. */
  MindState state(List<MindState.Intention> intentions, List<MindState.Option> plans) {
    List<String> beliefs = new ArrayList<>();
    for (Term belief : mind.beliefs()) {
      if (!belief.indicator().name().startsWith(ExceptionRules.USUAL_PREFIX)) {
        beliefs.add(Quote.of(belief));
      }
    }
    beliefs.addAll(playable);
    beliefs.add("me(" + mark + ")");
    beliefs.add("opponent(" + mark.opponent() + ")");
    return new MindState(
        List.copyOf(beliefs),
        List.copyOf(added),
        List.copyOf(removed),
        List.copyOf(events),
        intentions,
        plans);
  }

  static Term name(Mark mark) {
    return atom(mark.toString());
  }

  private void note(TraceEvent event) {
    if (event instanceof TraceEvent.Said said) {
      host.print(said.text() + "\n");
    } else if (event instanceof TraceEvent.Failed failed) {
      noteEvent(new Trigger(Trigger.Kind.GOAL_FAILED, failed.goal()));
    } else if (event instanceof TraceEvent.Raised raised) {
      noteEvent(raised.event());
      if (perceiving) {
        boolean comes = raised.event().kind() == Trigger.Kind.BELIEF_ADDED;
        String belief = raised.event().term().toString();
        // A distraction may come and go within one turn, as the difficulty changes.
        if (!(comes ? removed : added).remove(belief)) {
          (comes ? added : removed).add(belief);
        }
      }
    }
  }

  private void noteEvent(Trigger event) {
    if (events.size() < MOST_EVENTS_SHOWN) {
      events.add(event.toString());
    }
  }

  private Host ownHost() {
    return new SeededHost(mark == Mark.X ? 1 : 2, host::interrupted) {
      @Override
      public void print(String text) {
        host.print(text);
      }
    };
  }
}
