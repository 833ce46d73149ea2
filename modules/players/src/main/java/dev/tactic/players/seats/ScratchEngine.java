package dev.tactic.players.seats;

import dev.tactic.players.MoveFailure;
import dev.tactic.prolog.Caveat;
import dev.tactic.prolog.Debugger;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Limits;
import dev.tactic.prolog.PrologException;
import dev.tactic.prolog.Query;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Snapshot;
import dev.tactic.prolog.Solution;
import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.Term;
import dev.tactic.prolog.inspection.Inspector;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * A copy of a program to run experiments on. Each starts from the same state, prints nothing, and
 * is cut off after a counted number of inferences. Nothing done here reaches a seat.
 */
public final class ScratchEngine {

  /**
   * What an experiment gave.
   *
   * @param finished false if it ended in an error or at its limit
   */
  public record Trial(List<Solution> solutions, boolean finished, boolean hitLimit) {
    public boolean succeeded() {
      return !solutions.isEmpty();
    }

    public boolean failed() {
      return finished && solutions.isEmpty();
    }

    public Optional<Solution> first() {
      return solutions.stream().findFirst();
    }

    /** Those of the first solution. */
    public Map<String, Term> bindings() {
      return solutions.get(0).bindings();
    }
  }

  private final Engine engine;
  private final Snapshot start;
  private final long costOfAQuery;
  private final long programBytes;
  private long limit = Limits.DEFAULT.inferences();
  private long memoryBytes = 64L << 20;
  private long spent;
  private boolean edited;

  /**
   * Copies an engine.
   *
   * @param outside gives the experiments their luck, and may interrupt them
   * @param costOfAQuery what opening a query is counted as, in inferences
   */
  public ScratchEngine(Engine original, Host outside, long costOfAQuery) {
    this.costOfAQuery = costOfAQuery;
    engine =
        original.copy(
            new RecordingHost(outside) {
              @Override
              public void print(String text) {}

              @Override
              public void printError(String text) {}

              @Override
              public void caveat(Caveat caveat) {}

              @Override
              public Optional<Debugger> debugger() {
                return Optional.empty();
              }

              /** What was remembered of a predicate would outlast a change to its clauses. */
              @Override
              public boolean remembersCalls() {
                return !edited && outside.remembersCalls();
              }

              @Override
              public Limits limits() {
                return new Limits(limit, memoryBytes);
              }
            });
    start = engine.snapshot();
    programBytes = Inspector.bytes(engine);
  }

  /** The engine, as the last experiment left it. */
  public Engine engine() {
    return engine;
  }

  /** The engine, back in the state that it was copied in. */
  public Engine reset() {
    engine.restore(start);
    return engine;
  }

  /**
   * Sets what later experiments may hold beside the program. With less, an endless recursion ends
   * sooner.
   */
  public void allowMemory(long bytes) {
    memoryBytes = programBytes + bytes;
  }

  /** The inferences of all experiments so far. */
  public long spent() {
    return spent;
  }

  /** Gives a predicate other clauses, for all later experiments. */
  public void replace(Indicator predicate, List<Rule> rules) {
    edited = true;
    engine.supply(predicate, List.of());
    rules.forEach(engine::add);
  }

  /**
   * Runs a query from the present state.
   *
   * @throws MoveFailure if it is interrupted
   */
  public Trial run(Function<Engine, Query> opening, int mostSolutions, long inferences) {
    limit = inferences;
    List<Solution> solutions = new ArrayList<>();
    try (Query query = opening.apply(engine)) {
      while (solutions.size() < mostSolutions) {
        Optional<Solution> next = query.next();
        if (next.isEmpty()) {
          break;
        }
        solutions.add(next.get());
      }
      return new Trial(solutions, true, false);
    } catch (PrologException error) {
      return new Trial(solutions, false, false);
    } catch (Stopped stopped) {
      MoveFailure failure = MoveFailure.of(stopped);
      if (failure.kind() == MoveFailure.Kind.INTERRUPTED) {
        throw failure;
      }
      // Running out of memory is slow, and so counts as running to the end of the inferences.
      if (stopped.reason() == Stopped.Reason.MEMORY) {
        spent += Math.max(0, inferences - engine.inferences());
      }
      return new Trial(solutions, false, failure.kind().isLimit());
    } finally {
      spent += costOfAQuery + Math.min(engine.inferences(), inferences);
    }
  }
}
