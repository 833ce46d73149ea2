package dev.tactic.prolog.memo;

import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.database.Clause;
import dev.tactic.prolog.database.Module;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.machine.Frame;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.unification.Bindings;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Answers calls of the program's static predicates from memory, across queries.
 *
 * <p>A proof rests on this: a query must not be able to tell. An outcome is therefore kept only if
 * {@link Bindings#effects} stood still while it was searched for, under a key that holds the
 * arguments and the state of every dynamic predicate that it called or changed. Giving it again
 * also repeats its net change to those, its count of inferences, its numbering of variables, its
 * last call site and whether it left a choice. Where that count would reach the limit, the call is
 * computed, and stops where it would.
 */
public final class CallMemo {
  /** Remembering starts, and is reviewed, after this many real inferences. */
  private static final int PERIOD = 1 << 15;

  private static final int MODE_BITS = 4;
  private static final int USES_DIF = 4;
  private static final int WITHOUT_LUCK = 8;

  final Machine machine;
  private final List<Payoff> payoffs = new ArrayList<>();
  private final ArrayDeque<List<Runnable>> pretences = new ArrayDeque<>();
  private @Nullable CallTable table;
  private @Nullable ChanceFolder folder;
  private @Nullable Loan loan;
  private long codeVersion;
  private long reviewed;
  private boolean eager;
  private boolean on;
  private long hits;

  /** Counts down, so that it is never a generation of the database. */
  private long pretendedChanges;

  private CallMemo(Machine machine) {
    this.machine = machine;
  }

  public static CallMemo of(Machine machine) {
    return machine.enginePart(CallMemo.class, () -> new CallMemo(machine));
  }

  /** Remembers every pure call from now on, whether it pays or not, so that a test can see it. */
  public void rememberEverything() {
    eager = true;
  }

  boolean isEager() {
    return eager;
  }

  /** Looks there too for what it does not know itself; with null, no longer. */
  public void borrow(@Nullable Loan loan) {
    this.loan = loan;
  }

  /** What is known of a call, if its predicate has never read a dynamic one. */
  @Nullable Outcome pureOutcome(Predicate predicate, HeapTerm[] args, int mode) {
    return table != null
            && folder == null
            && codeVersion == machine.database.codeVersion
            && predicate.memo instanceof Payoff payoff
            && payoff.reads.predicates().isEmpty()
            && write(table.writer, payoff, args, mode)
        ? table.get(table.writer.key)
        : null;
  }

  /** How many calls were answered from memory. */
  public long hits() {
    return hits;
  }

  /** Prepares for a new query, or for one that goes on from a checkpoint. */
  public void begin() {
    on = machine.host.remembersCalls();
    if (machine.host.foldsChance() ? folder == null || !folder.isCurrent() : folder != null) {
      dropPayoffs();
      if (folder != null) {
        folder.close();
      }
      folder = machine.host.foldsChance() ? new ChanceFolder(this) : null;
      machine.speculation = folder;
      machine.database.relink();
      table = null;
    }
    for (Payoff payoff : payoffs) {
      payoff.moveTo(0);
    }
  }

  /** Ends what a query that was stopped has left half done. */
  public void end() {
    if (folder != null) {
      folder.dropTrials();
    }
    while (!pretences.isEmpty()) {
      stopPretending();
    }
  }

  /** Decides which predicates to look up from now on. Call it between slices. */
  public void review() {
    if (machine.meter.holdsMoreThanOnePartIn(4)) {
      // A call that needed much memory must need it again, so that it meets the limit alike.
      machine.bindings.effects++;
    }
    long clock = machine.meter.lifetimeWork() / PERIOD;
    if (on && (clock > reviewed || eager) && !machine.runsDirective) {
      reviewed = clock;
      if (table == null || codeVersion != machine.database.codeVersion) {
        forget();
      }
      for (Payoff payoff : payoffs) {
        payoff.review(clock);
      }
    }
  }

  private void forget() {
    table = new CallTable(eager);
    codeVersion = machine.database.codeVersion;
    dropPayoffs();
    for (Module module : machine.database.modules()) {
      for (Predicate predicate : module.predicates()) {
        if (!predicate.dynamic && !predicate.folded && hasRule(predicate)) {
          Payoff payoff = new Payoff(predicate, payoffs.size());
          predicate.memo = payoff;
          payoffs.add(payoff);
        }
      }
    }
  }

  private void dropPayoffs() {
    for (Payoff payoff : payoffs) {
      payoff.predicate.remembering = payoff.predicate.folded;
    }
    payoffs.clear();
  }

  /** Gives up the innermost trial, and returns the frame that really makes its call. */
  public Frame abandonTrial() {
    return Objects.requireNonNull(folder).abandonTrial();
  }

  private static boolean hasRule(Predicate predicate) {
    for (Clause clause : predicate.clauses()) {
      if (!clause.isFact()) {
        return true;
      }
    }
    return false;
  }

  /**
   * Takes over a call of a predicate that is {@link Predicate#remembering}. Returns what runs next:
   * the continuation itself after an answer, or null after a failure.
   */
  public @Nullable Frame call(Predicate predicate, HeapTerm[] args, Frame continuation) {
    if (predicate.folded) {
      return Objects.requireNonNull(folder).call(predicate, args, continuation);
    }
    Payoff payoff = (Payoff) Objects.requireNonNull(predicate.memo);
    if (!eager) {
      payoff.gain(payoff.level, -Payoff.LOOKUP);
    }
    MemoCall call = isUsable() ? describe(payoff, args, continuation) : null;
    if (call == null) {
      payoff.gain(payoff.level, eager ? 0 : -4L * Payoff.LOOKUP);
      return new Frame(payoff.computing, args, continuation, machine.choice);
    }
    Outcome known = call.table.get(call.table.writer.key);
    if (known == null && loan != null && call.states.length == 0) {
      known = loan.find(call);
      if (known != null) {
        call.table.put(call.table.writer.keep(), known);
      }
    }
    if (known == null || !machine.bindings.canAfford(known.work)) {
      payoff.gain(payoff.level, eager ? 0 : -Payoff.RECORDING);
      return Recording.start(call, call.table.writer.keep());
    }
    hits++;
    return Replay.give(call, known, null);
  }

  private boolean isUsable() {
    return on
        && table != null
        && !machine.runsDirective
        && codeVersion == machine.database.codeVersion
        && machine.recorder.isIdle()
        && !machine.depthLimit.isOn()
        && !machine.bindings.mutatesTerms
        && !machine.meter.holdsMoreThanOnePartIn(4);
  }

  /**
   * What else decides a call's cost or its traces: whether its code records proofs, whether a
   * watched clause is still to be noted, whether built-ins must look out for {@code dif/2}, and
   * whether draws are real.
   */
  int mode() {
    return (machine.recorder.isOn() ? 1 : 0)
        | (machine.recorder.watchedClause() == null ? 2 : 0)
        | (machine.usesDif ? USES_DIF : 0)
        | (machine.luckHasEnded ? WITHOUT_LUCK : 0);
  }

  /** Writes the call's key. Null where it has none. */
  private @Nullable MemoCall describe(Payoff payoff, HeapTerm[] args, Frame continuation) {
    if (table == null || table.isWornOut()) {
      table = new CallTable(eager);
    }
    DynamicStates.State[] states = table.states.of(payoff.reads);
    if (states == null) {
      return null;
    }
    if (!write(table.writer, payoff, args, mode())) {
      return null;
    }
    table.states.write(payoff.reads, states, table.writer);
    return new MemoCall(this, table, payoff, args, states, continuation);
  }

  private static boolean write(CallKey.Writer writer, Payoff payoff, HeapTerm[] args, int mode) {
    writer.start();
    writer.add(payoff.id << MODE_BITS | mode);
    for (int i = 0; i < payoff.predicate.arity; i++) {
      if (!writer.add(args[i])) {
        return false;
      }
    }
    return true;
  }

  /** Shows calls the dynamic predicates and the mode as they were at this one. */
  void pretend(MemoCall call) {
    List<Runnable> endings = new ArrayList<>();
    for (int i = 0; i < call.states.length; i++) {
      endings.add(
          machine.database.pretend(
              call.reads.predicates().get(i),
              call.states[i].clauses(),
              call.states[i].traits,
              --pretendedChanges));
    }
    boolean usesDif = machine.usesDif;
    machine.usesDif = (call.mode & USES_DIF) != 0;
    endings.add(() -> machine.usesDif = usesDif);
    boolean luckHasEnded = machine.luckHasEnded;
    machine.luckHasEnded = (call.mode & WITHOUT_LUCK) != 0;
    endings.add(() -> machine.luckHasEnded = luckHasEnded);
    pretences.push(endings);
  }

  void stopPretending() {
    pretences.pop().forEach(Runnable::run);
  }
}
