package dev.tactic.players.seats;

import dev.tactic.game.Cells;
import dev.tactic.game.Position;
import dev.tactic.players.Convention;
import dev.tactic.players.MoveFailure;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Query;
import dev.tactic.prolog.Snapshot;
import dev.tactic.prolog.Solution;
import dev.tactic.prolog.Term;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A seat for ordered plans, a file's or an agent's. Plans give reasons, and so have ties. */
public final class PlanSeat extends CallSeat {
  /** One of the cells that share a reason, with its plan and the state that it leaves. */
  private record Tie(@Nullable Location plan, Snapshot memory) {}

  /** By cell, the ties of the last choice; empty unless all choices were asked of the engine. */
  private final Map<Integer, Tie> ties = new HashMap<>();

  private @Nullable CompiledChoice compiled;

  PlanSeat(Call call, Engine original, Host outside) {
    super(call, original, outside);
  }

  @Override
  public long choose(long mine, long theirs, boolean allChoices) {
    if (!ties.isEmpty()) {
      ties.clear();
    }
    if (compiled != null && compiled.decides(mine, theirs, allChoices)) {
      fired = compiled.plan;
      work = 0;
      return compiled.cells;
    }
    return compiled == null || compiled.plan == 0 || allChoices
        ? interpret(mine, theirs, allChoices)
        : interpretFrom(compiled.plan, mine, theirs);
  }

  @Override
  public long chooseAndAudit(long mine, long theirs, boolean allChoices) {
    ties.clear();
    if (compiled == null || !compiled.decides(mine, theirs, allChoices)) {
      return interpret(mine, theirs, allChoices);
    }
    Snapshot before = memory();
    long cells;
    try {
      cells = interpret(mine, theirs, allChoices);
    } catch (MoveFailure failure) {
      throw failure.kind().isFault() ? disagreement(compiled, failure.getMessage()) : failure;
    }
    if (cells != compiled.cells || fired != compiled.plan || !memory().equals(before)) {
      throw disagreement(compiled, "it plays " + Cells.list(cells) + " by plan " + (fired + 1));
    }
    return cells;
  }

  private static MoveFailure disagreement(CompiledChoice compiled, String inEngine) {
    return new MoveFailure(
        MoveFailure.Kind.INTERNAL,
        "This is a fault in Tactic, not in the program; verify it with --no-compile. Compiled, it plays "
            + (Cells.list(compiled.cells) + " by plan " + (compiled.plan + 1))
            + (", but in the engine " + inEngine),
        null);
  }

  /** Makes the move just as a game does. */
  private long interpret(long mine, long theirs, boolean allChoices) {
    return allChoices ? interpretAll(mine, theirs) : super.choose(mine, theirs, false);
  }

  /**
   * Makes the move in one query that skips the plans which are known to fail. That saves their
   * inferences, so a move that fails or comes near the limit is made again in full, with the same
   * draws.
   */
  private long interpretFrom(int plan, long mine, long theirs) {
    Snapshot before = memory();
    Luck chance = host.record();
    Term goal = call.pose(engine, mine, theirs);
    work = 0;
    Solution solution = null;
    try (Query query = engine.query(goal, plan, call.chooser().rules().size())) {
      solution = next(query).orElse(null);
    } catch (MoveFailure failure) {
      if (failure.kind() == MoveFailure.Kind.INTERRUPTED) {
        throw failure;
      }
    }
    work = engine.inferences();
    if (solution == null || work > host.limits().inferences() / 2) {
      recall(before);
      work = 0;
      solution = host.replay(chance, () -> ask(mine, theirs, NO_PROOF));
    }
    fired = call.chooser().indexOf(solution.watchedRule());
    return Cells.bit(cell(solution, mine, theirs));
  }

  @Override
  public void compile(boolean allChoices) {
    // The compiler knows no gravity.
    compiled =
        call.predicate().equals(Convention.PLANS.entry()) && !call.board().gravity()
            ? CompiledChoice.of(this, allChoices)
            : null;
  }

  @Override
  public @Nullable String obstacle(int plan) {
    return compiled == null ? null : compiled.plans.obstacle(plan).orElse(null);
  }

  private long interpretAll(long mine, long theirs) {
    host.record();
    work = 0;
    Snapshot before = memory();
    Solution first = ask(mine, theirs, NO_PROOF);
    findTies(mine, theirs, before, first);
    return Cells.mask(ties.keySet());
  }

  /** Asks again for every cell with the reason of the first solution, which was just found. */
  private void findTies(long mine, long theirs, Snapshot before, Solution first) {
    ties.clear();
    Snapshot after = memory();
    ties.put(cell(first, mine, theirs), new Tie(Call.source(first), after));
    Term why = first.get(Call.WHY.name());
    // Naming the reason skips the other plans, which is right only if they leave no trace.
    boolean named = after.equals(before) && why.variables().isEmpty();
    String reason = named ? "" : pattern(why);
    recall(before);
    Term goal = call.pose(engine, mine, theirs);
    try (Query query =
        engine.query(named ? Term.of(call.predicate().name(), why, Call.ROW, Call.COL) : goal)) {
      for (Optional<Solution> tie = next(query); tie.isPresent(); tie = next(query)) {
        Solution solution = tie.get();
        if (named || pattern(solution.get(Call.WHY.name())).equals(reason)) {
          ties.putIfAbsent(cell(solution, mine, theirs), new Tie(Call.source(solution), memory()));
        }
      }
      work += engine.inferences();
    } finally {
      recall(after);
    }
  }

  private static String pattern(Term why) {
    return why.substitute(variable -> Term.atom("_")).toString();
  }

  @Override
  public Snapshot memoryAfter(int cell) {
    Tie tie = ties.isEmpty() ? null : ties.get(cell);
    return tie == null ? memory() : tie.memory();
  }

  @Override
  public Map<Integer, @Nullable Location> ties(
      Position position, Snapshot before, Solution first, Luck luck) {
    return host.aside(
        luck,
        () -> {
          try {
            findTies(position.mine(), position.theirs(), before, first);
          } catch (MoveFailure failure) {
            // A fault among the later ties is for the verifier to report; this move stands.
            if (failure.kind() == MoveFailure.Kind.INTERRUPTED) {
              throw failure;
            }
          }
          Map<Integer, @Nullable Location> plans = new TreeMap<>();
          ties.forEach((cell, tie) -> plans.put(cell, tie.plan()));
          return plans;
        });
  }

  @Override
  public BareSeat copy(Host outside) {
    PlanSeat copy = new PlanSeat(call, engine, outside);
    copy.compiled = compiled == null ? null : compiled.copyFor(copy);
    return copy;
  }

  /** A copy that sees the cells in this order. No proof uses it. */
  public PlanSeat inOrder(List<Integer> cells, Host outside) {
    return new PlanSeat(call.with(call.spelling().inOrder(cells)), engine, outside);
  }
}
