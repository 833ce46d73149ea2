package dev.tactic.players.program;

import dev.tactic.game.Cells;
import dev.tactic.game.Position;
import dev.tactic.players.Decision;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.conventions.ClauseTerms;
import dev.tactic.players.conventions.PlansProtocol;
import dev.tactic.players.conventions.Protocol;
import dev.tactic.players.conventions.SeatSetup;
import dev.tactic.players.explain.ReasonFinder;
import dev.tactic.players.plans.Alternative;
import dev.tactic.players.plans.QuickSeat;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Query;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Snapshot;
import dev.tactic.prolog.Solution;
import dev.tactic.prolog.Term;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A seat for ordered plans, a file's or an agent's. Plans give reasons, and so have ties. */
final class PlanSeat extends ProgramSeat {
  /** One of the cells that share a reason, with its plan and the state that it leaves. */
  private record Tie(@Nullable Rule plan, Snapshot memory) {}

  /** By cell, the ties of the last choice; empty unless all choices were asked of the engine. */
  private final Map<Integer, Tie> ties = new HashMap<>();

  private @Nullable CompiledChoice compiled;

  PlanSeat(SeatSetup seating, Engine loaded, Host outside) {
    super(seating, loaded, new SpareEngines(), outside);
  }

  private PlanSeat(PlanSeat original, Host outside) {
    super(original, outside);
    compiled = original.compiled == null ? null : original.compiled.copyFor(this);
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
    RecordingHost.Recording chance = host.record();
    Term goal = seating.protocol().pose(engine, mine, theirs);
    work = 0;
    Solution solution = null;
    try (Query query = engine.query(goal, plan, chooser.rules().size())) {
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
    fired = chooser.indexOf(solution.watchedRule());
    return Cells.bit(cell(solution, mine | theirs));
  }

  @Override
  public void compile(boolean allChoices) {
    compiled = CompiledChoice.of(this, allChoices);
  }

  @Override
  public List<Alternative> alternatives() {
    return compiled == null ? super.alternatives() : compiled.annotate(super.alternatives());
  }

  @Override
  public List<Indicator> hiddenBeliefs() {
    return PlansProtocol.hidden(engine);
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
    ties.put(cell(first, mine | theirs), new Tie(first.watchedRule(), after));
    Term why = first.get(Protocol.WHY.name());
    // Naming the reason skips the other plans, which is right only if they leave no trace.
    boolean named = after.equals(before) && ClauseTerms.variables(why).isEmpty();
    String reason = named ? "" : pattern(why);
    recall(before);
    Term goal = seating.protocol().pose(engine, mine, theirs);
    try (Query query =
        engine.query(named ? Term.of("plan", why, Protocol.ROW, Protocol.COL) : goal)) {
      for (Optional<Solution> tie = next(query); tie.isPresent(); tie = next(query)) {
        Solution solution = tie.get();
        if (named || pattern(solution.get(Protocol.WHY.name())).equals(reason)) {
          ties.putIfAbsent(
              cell(solution, mine | theirs), new Tie(solution.watchedRule(), memory()));
        }
      }
      work += engine.inferences();
    } finally {
      recall(after);
    }
  }

  private static String pattern(Term why) {
    return ClauseTerms.substitute(why, variable -> Term.atom("_")).toString();
  }

  @Override
  public Snapshot memoryAfter(int cell) {
    Tie tie = ties.isEmpty() ? null : ties.get(cell);
    return tie == null ? memory() : tie.memory();
  }

  @Override
  List<Integer> choices(
      Position position, Snapshot before, Solution chosen, RecordingHost.Recording chance) {
    long mine = position.marks(seating.mark());
    long theirs = position.marks(seating.mark().opponent());
    return host.aside(
        chance,
        () -> {
          try {
            findTies(mine, theirs, before, chosen);
          } catch (MoveFailure failure) {
            // A fault among the later ties is for the verifier to report; this move stands.
            if (failure.kind() == MoveFailure.Kind.INTERRUPTED) {
              throw failure;
            }
          }
          return Cells.list(Cells.mask(ties.keySet()));
        });
  }

  @Override
  public Decision decideFor(Position position, int cell) {
    Decision first = decide(position);
    Tie tie = ties.get(cell);
    Rule plan = tie == null ? null : tie.plan();
    return new Decision(
        cell, first.why(), first.choices(), plan == null ? first.source() : plan.location());
  }

  @Override
  boolean givesReasons() {
    return true;
  }

  @Override
  String why(Solution solution) {
    Term why = solution.get(Protocol.WHY.name());
    return why instanceof Term.Variable ? super.why(solution) : ClauseTerms.reason(why);
  }

  @Override
  String name(Rule plan, ReasonFinder reasons) {
    Term why = ClauseTerms.arguments(plan.head()).get(0);
    return why instanceof Term.Variable ? reasons.name(plan) : ClauseTerms.reason(why);
  }

  @Override
  public QuickSeat copy(Host outside) {
    return new PlanSeat(this, outside);
  }
}
