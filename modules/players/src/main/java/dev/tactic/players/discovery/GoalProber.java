package dev.tactic.players.discovery;

import dev.tactic.game.Position;
import dev.tactic.players.SeededHost;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Limits;
import dev.tactic.prolog.PrologException;
import dev.tactic.prolog.Query;
import dev.tactic.prolog.Snapshot;
import dev.tactic.prolog.Solution;
import dev.tactic.prolog.Stopped;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Tries goals on a copy of a loaded program, each from the same state, in silence and with seeded
 * chance. It counts what they cost, so that a search ends at the same point on every machine.
 */
final class GoalProber {
  /** What starting a query is counted as. */
  private static final long COST_OF_A_PROBE = 3_000;

  private static final long MEMORY_BYTES = 64L << 20;

  private final Engine engine;
  private final Snapshot start;
  private long limit;
  private long spent;
  private boolean hitLimit;

  GoalProber(Engine loaded) {
    limit = Limits.DEFAULT.inferences();
    engine =
        loaded.copy(
            new SeededHost(0) {
              @Override
              public Limits limits() {
                return new Limits(limit, MEMORY_BYTES);
              }
            });
    start = engine.snapshot();
  }

  /** The first solution of goals in which {@code Cells} and {@code Me} are as for choose/3. */
  Optional<Solution> ask(Position position, String goals, long inferences) {
    List<String> cells = new ArrayList<>();
    for (int cell = 1; cell <= position.board().cells(); cell++) {
      cells.add(position.at(cell).map(Object::toString).orElse("e"));
    }
    String text = "Cells = " + cells + ", Me = " + position.toMove() + ", " + goals;
    return ask(copy -> copy.query(text), inferences);
  }

  /** The first solution of a query. An error or a stop counts as none. */
  Optional<Solution> ask(Function<Engine, Query> opening, long inferences) {
    limit = inferences;
    hitLimit = false;
    engine.restore(start);
    try (Query query = opening.apply(engine)) {
      return query.next();
    } catch (PrologException error) {
      return Optional.empty();
    } catch (Stopped stopped) {
      hitLimit =
          stopped.reason() == Stopped.Reason.INFERENCES
              || stopped.reason() == Stopped.Reason.MEMORY;
      return Optional.empty();
    } finally {
      spent += COST_OF_A_PROBE + Math.min(engine.inferences(), inferences);
    }
  }

  /** Whether the latest goal was ended by a limit. */
  boolean hitLimit() {
    return hitLimit;
  }

  /** The inferences that all goals so far have cost. */
  long spent() {
    return spent;
  }
}
