package dev.tactic.players.seats;

import dev.tactic.game.Cells;
import dev.tactic.game.Position;
import dev.tactic.players.MoveFailure;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.PrologException;
import dev.tactic.prolog.Query;
import dev.tactic.prolog.Snapshot;
import dev.tactic.prolog.Solution;
import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.Term;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A program that is asked by a {@link Call}, with an engine of its own. */
public class CallSeat extends BareSeat {
  public static final int NO_PROOF = 0;

  final Call call;
  final ProgramHost host;
  final Engine engine;

  /** Takes over a spare engine if there is one, and else copies the original. */
  CallSeat(Call call, Engine original, Host outside) {
    this.call = call;
    SpareEngines.Spare spare = call.loaded().spares.take(call.chooser().predicate());
    if (spare == null) {
      host = new ProgramHost(call.loaded().program(), outside);
      engine = original.copy(host);
      engine.watch(call.chooser().predicate());
    } else {
      host = spare.host();
      host.redirect(outside, new Luck());
      engine = spare.engine();
      engine.restore(original.snapshot());
    }
  }

  @Override
  public Call entry() {
    return call;
  }

  public Engine engine() {
    return engine;
  }

  public ProgramHost host() {
    return host;
  }

  @Override
  public long choose(long mine, long theirs, boolean allChoices) {
    host.record();
    work = 0;
    return Cells.bit(cell(ask(mine, theirs, NO_PROOF), mine, theirs));
  }

  @Override
  public long workSaved() {
    return Math.min(work, engine.inferencesSaved());
  }

  /**
   * Shows the program the position, and returns its first solution with this many levels of proof.
   */
  public Solution ask(long mine, long theirs, int proofLevels) {
    Term goal = call.pose(engine, mine, theirs);
    Optional<Solution> solution;
    try (Query query =
        proofLevels == NO_PROOF ? engine.query(goal) : engine.prove(goal, proofLevels)) {
      solution = next(query);
    }
    work += engine.inferences();
    if (solution.isEmpty()) {
      throw call.noMove();
    }
    fired = call.chooser().indexOf(solution.get().watchedRule());
    return solution.get();
  }

  /**
   * The next solution.
   *
   * @throws MoveFailure where the query ends in an error or a stop
   */
  public Optional<Solution> next(Query query) {
    try {
      return query.next();
    } catch (PrologException error) {
      work += engine.inferences();
      throw call.failure(error);
    } catch (Stopped stopped) {
      work += engine.inferences();
      throw MoveFailure.of(stopped);
    }
  }

  /** The cell that a solution names, which must be a legal one. */
  public int cell(Solution solution, long mine, long theirs) {
    return call.legalCell(solution, mine | theirs);
  }

  /**
   * The cells that share the reason of a solution that was just found, each with its clause.
   *
   * @param before the state from which it was found
   */
  public Map<Integer, @Nullable Location> ties(
      Position position, Snapshot before, Solution first, Luck luck) {
    return Collections.singletonMap(call.cell(first), Call.source(first));
  }

  @Override
  public Optional<BareSeat> withPiecesSwapped(Host outside) {
    return call.piece() == null
        ? Optional.empty()
        : Optional.of(new CallSeat(call.with(call.spelling().swapped()), engine, outside));
  }

  @Override
  public Snapshot memory() {
    return engine.snapshot();
  }

  @Override
  public void recall(Snapshot memory) {
    engine.restore(memory);
  }

  @Override
  public BareSeat copy(Host outside) {
    return new CallSeat(call, engine, outside);
  }

  @Override
  public void retire() {
    call.loaded().spares.add(new SpareEngines.Spare(engine, host, call.chooser().predicate()));
  }
}
