package dev.tactic.players.explain;

import dev.tactic.agent.Logic;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.model.ProgramModel;
import dev.tactic.players.seats.Call;
import dev.tactic.players.seats.CallSeat;
import dev.tactic.players.seats.ChoosingPredicate;
import dev.tactic.players.seats.Luck;
import dev.tactic.players.seats.ScratchEngine;
import dev.tactic.prolog.Definition;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.JavaPredicate;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Snapshot;
import dev.tactic.prolog.Term;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Experiments on a seat's program. Each starts from the state that the seat had before one move, is
 * shown that move's position, and gets its luck.
 */
public final class ProgramProbe {
  /** Opening a query costs about as much time as this many inferences. */
  private static final long COST_OF_A_QUERY = 300;

  private final CallSeat seat;
  private final Position position;
  private final Luck luck;
  private final ScratchEngine scratch;
  private @Nullable Snapshot posed;

  /** Copies a seat that is about to move in the position. */
  public ProgramProbe(CallSeat seat, Position position, Luck luck) {
    this.seat = seat;
    this.position = position;
    this.luck = luck;
    scratch = new ScratchEngine(seat.engine(), seat.host(), COST_OF_A_QUERY);
  }

  /** A fresh copy of the seat's program, for another position. The seat must not have moved on. */
  public ProgramProbe at(Position other) {
    return new ProgramProbe(seat, other, luck);
  }

  public Call call() {
    return seat.entry();
  }

  public ChoosingPredicate chooser() {
    return call().chooser();
  }

  public ProgramModel model() {
    return call().loaded().model();
  }

  public Position position() {
    return position;
  }

  public Definition definition(Indicator predicate) {
    return scratch.engine().definition(predicate);
  }

  /**
   * The program's own clauses that the entry may come to run, and that can be replaced; the nearest
   * first.
   */
  public Map<Indicator, List<Rule>> ownRules() {
    Map<Indicator, List<Rule>> own = model().fixedFrom(call().predicate());
    own.values()
        .removeIf(
            rules ->
                rules.get(0).location() == null
                    || call().loaded().isInAnAdapter(rules.get(0).location()));
    return own;
  }

  /** The inferences of all experiments so far. */
  public long used() {
    return scratch.spent();
  }

  /** Whether the last experiment left the program's database as it found it. */
  boolean leftNoTrace() {
    return scratch.engine().snapshot().equals(posed);
  }

  /** The program, as the last experiment left it. */
  Engine engine() {
    return scratch.engine();
  }

  /** The goal that asks for the move. */
  public Term entry() {
    return pose(position);
  }

  /** Looks for the first solution of these goals, in the position of the move. */
  public ScratchEngine.Trial solve(List<Term> goals, long inferences) {
    return solve(goals, 1, inferences);
  }

  public ScratchEngine.Trial solve(List<Term> goals, int mostSolutions, long inferences) {
    pose(position);
    return run(Logic.and(goals), mostSolutions, inferences);
  }

  /** Asks for the move in any position of the seat. */
  public ScratchEngine.Trial move(Position other, long inferences) {
    return run(pose(other), 1, inferences);
  }

  /** Gives a predicate other clauses, for all later experiments. */
  public void replace(Indicator predicate, List<Rule> rules) {
    scratch.replace(predicate, rules);
  }

  /** Adds a predicate in Java, through which an experiment can watch the program. */
  public void define(Indicator predicate, JavaPredicate watcher) {
    scratch.engine().define(predicate, watcher);
  }

  /** Asks for the move after another goal. */
  ScratchEngine.Trial moveAfter(Term first, Position other, long inferences) {
    return run(Logic.and(first, pose(other)), 1, inferences);
  }

  private Term pose(Position shown) {
    Mark mark = call().seat();
    return call().pose(scratch.reset(), shown.marks(mark), shown.marks(mark.opponent()));
  }

  private ScratchEngine.Trial run(Term goal, int mostSolutions, long inferences) {
    long limit = Math.min(inferences, call().loaded().program().limits().inferences());
    posed = scratch.engine().snapshot();
    return seat.host()
        .replay(luck, () -> scratch.run(engine -> engine.query(goal), mostSolutions, limit));
  }
}
