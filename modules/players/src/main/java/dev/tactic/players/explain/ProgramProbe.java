package dev.tactic.players.explain;

import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.conventions.ClauseTerms;
import dev.tactic.players.conventions.SeatSetup;
import dev.tactic.prolog.Definition;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Limits;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.PrologException;
import dev.tactic.prolog.Query;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Snapshot;
import dev.tactic.prolog.Solution;
import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A scratch copy of a seat's program, to run experiments on. Each starts from the state that the
 * seat had before one move, gets that move's random draws, prints nothing, and is cut off after a
 * counted number of inferences. Nothing done here can reach the seat.
 */
public final class ProgramProbe {
  /**
   * What an experiment gave.
   *
   * @param finished false if it ended in an error or at its limit
   */
  public record Trial(List<Solution> solutions, boolean finished) {
    public boolean succeeded() {
      return !solutions.isEmpty();
    }

    public boolean failed() {
      return finished && solutions.isEmpty();
    }

    /** Those of the first solution. */
    public Map<String, Term> bindings() {
      return solutions.get(0).bindings();
    }
  }

  /** Opening a query costs about as much time as this many inferences. */
  private static final long COST_OF_A_QUERY = 300;

  private static final long MEMORY_BYTES = 64L << 20;

  private final SeatSetup seating;
  private final ChoosingPredicate chooser;
  private final Position position;
  private final Consumer<Runnable> withTheDraws;
  private final Engine original;
  private final Host seatHost;
  private final Engine engine;
  private final Snapshot start;
  private long limit = Limits.DEFAULT.inferences();
  private long used;
  private boolean edited;
  private @Nullable Snapshot posed;

  /**
   * Copies an engine that is about to move in the position.
   *
   * @param withTheDraws runs an experiment while the seat's host repeats that move's draws
   */
  public ProgramProbe(
      SeatSetup seating,
      ChoosingPredicate chooser,
      Position position,
      Engine original,
      Host seatHost,
      Consumer<Runnable> withTheDraws) {
    this.seating = seating;
    this.chooser = chooser;
    this.position = position;
    this.withTheDraws = withTheDraws;
    this.original = original;
    this.seatHost = seatHost;
    engine = original.copy(new SilentHost(seatHost));
    start = engine.snapshot();
  }

  /** A fresh copy of the seat's program, for another position. The seat must not have moved on. */
  public ProgramProbe at(Position other) {
    return new ProgramProbe(seating, chooser, other, original, seatHost, withTheDraws);
  }

  public SeatSetup seating() {
    return seating;
  }

  public ChoosingPredicate chooser() {
    return chooser;
  }

  public Position position() {
    return position;
  }

  public Definition definition(Indicator predicate) {
    return engine.definition(predicate);
  }

  /** The inferences of all experiments so far. */
  public long used() {
    return used;
  }

  /** Whether the last experiment left the program's database as it found it. */
  boolean leftNoTrace() {
    return engine.snapshot().equals(posed);
  }

  /** The goal that asks for the move. */
  public Term entry() {
    return pose(position);
  }

  /** Looks for the first solution of these goals, in the position of the move. */
  public Trial solve(List<Term> goals, long inferences) {
    return solve(goals, 1, inferences);
  }

  public Trial solve(List<Term> goals, int mostSolutions, long inferences) {
    pose(position);
    return run(ClauseTerms.conjunction(goals), mostSolutions, inferences);
  }

  /** Asks for the move in any position of the seat. */
  public Trial move(Position other, long inferences) {
    return run(pose(other), 1, inferences);
  }

  /** Gives a predicate other clauses, for all later experiments. */
  public void replace(Indicator predicate, List<Rule> rules) {
    edited = true;
    engine.supply(predicate, List.of());
    rules.forEach(engine::add);
  }

  private Term pose(Position shown) {
    engine.restore(start);
    Mark mark = seating.mark();
    return seating.protocol().pose(engine, shown.marks(mark), shown.marks(mark.opponent()));
  }

  private Trial run(Term goal, int mostSolutions, long inferences) {
    limit = Math.min(inferences, seating.program().limits().inferences());
    posed = engine.snapshot();
    List<Solution> solutions = new ArrayList<>();
    boolean[] finished = {false};
    withTheDraws.accept(() -> finished[0] = collect(goal, mostSolutions, solutions));
    used += engine.inferences() + COST_OF_A_QUERY;
    return new Trial(solutions, finished[0]);
  }

  private boolean collect(Term goal, int mostSolutions, List<Solution> solutions) {
    try (Query query = engine.query(goal)) {
      while (solutions.size() < mostSolutions) {
        Optional<Solution> next = query.next();
        if (next.isEmpty()) {
          break;
        }
        solutions.add(next.get());
      }
      return true;
    } catch (PrologException error) {
      return false;
    } catch (Stopped stopped) {
      if (stopped.reason() == Stopped.Reason.INTERRUPTED) {
        throw new MoveFailure(MoveFailure.Kind.INTERRUPTED, stopped.getMessage(), null);
      }
      return false;
    }
  }

  /** Passes on the seat's chance and interruptions, and no output. */
  private final class SilentHost implements Host {
    private final Host seat;

    SilentHost(Host seat) {
      this.seat = seat;
    }

    @Override
    public long draw(long bound, @Nullable Location at) {
      return seat.draw(bound, at);
    }

    @Override
    public double drawFraction(@Nullable Location at) {
      return seat.drawFraction(at);
    }

    @Override
    public double readClock(@Nullable Location at) {
      return seat.readClock(at);
    }

    /** What was remembered of a predicate would outlast a change to its clauses. */
    @Override
    public boolean remembersCalls() {
      return !edited && seat.remembersCalls();
    }

    @Override
    public Limits limits() {
      return new Limits(limit, MEMORY_BYTES);
    }

    @Override
    public boolean interrupted() {
      return seat.interrupted();
    }
  }
}
