package dev.tactic.prolog.memo;

import dev.tactic.prolog.Host;
import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.database.Code;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.machine.Frame;
import dev.tactic.prolog.machine.IgnoredVariable;
import dev.tactic.prolog.machine.Instruction;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.machine.Speculation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Answers a call that draws with one of the distinct answers that it can give, as {@link
 * Host#foldsChance} says. A search that tosses a coin at every level has countless runs, but each
 * of its calls has few answers once those of its own calls are known.
 *
 * <p>A proof rests on this: the host counts through the draws, so the same draws must always lead
 * to the same next one. Whether a call is folded therefore rests on the call alone, never on what
 * was remembered or on what pays. A call that has an effect or throws, with any luck, runs as it
 * is. Whatever else cannot be followed stops the query.
 */
final class ChanceFolder implements Speculation {
  private static final long MOST_INFERENCES = 300_000_000;
  private static final int MOST_CALLS = 400_000;
  private static final int MOST_ANSWERS = 32;

  /** In the table, for a call that must really run. */
  private static final Possibilities UNFOLDABLE = new Possibilities(null, 0);

  /** A predicate that may draw. */
  static final class Callee implements Code {
    final Predicate predicate;
    final int id;
    final Instruction computing = new Instruction(Instruction.COMPUTE);
    Reads reads = Reads.NONE;

    Callee(Predicate predicate, int id) {
      this.predicate = predicate;
      this.id = id;
      computing.predicate = predicate;
    }
  }

  final Machine machine;
  private final CallMemo memo;
  private final long codeVersion;
  private final List<Predicate> folded;
  private final CallKey.Writer writer = new CallKey.Writer();
  private final DynamicStates states = new DynamicStates();
  private final Map<CallKey, Possibilities> table = new HashMap<>();
  private @Nullable LuckTrial trial;

  /** What trials have really taken, and the engine's count where the outermost one began. */
  private long spent;

  private long trialStart;

  ChanceFolder(CallMemo memo) {
    this.memo = memo;
    machine = memo.machine;
    codeVersion = machine.database.codeVersion;
    folded = ChanceCallers.of(machine.database);
    for (int id = 0; id < folded.size(); id++) {
      Predicate predicate = folded.get(id);
      predicate.memo = new Callee(predicate, id);
      predicate.folded = true;
      predicate.remembering = true;
    }
  }

  static Stopped cannot(String why) {
    return new Stopped(Stopped.Reason.UNSUPPORTED, "its luck cannot be followed: " + why);
  }

  /** Whether the program's static clauses are still those that it knows. */
  boolean isCurrent() {
    return codeVersion == machine.database.codeVersion;
  }

  void close() {
    for (Predicate predicate : folded) {
      predicate.folded = false;
      predicate.remembering = false;
    }
  }

  void dropTrials() {
    setTrial(null);
  }

  private void setTrial(@Nullable LuckTrial innermost) {
    if (trial == null) {
      trialStart = machine.meter.lifetimeWork();
    } else if (innermost == null) {
      spent += machine.meter.lifetimeWork() - trialStart;
    }
    trial = innermost;
    machine.speculates = innermost != null;
  }

  void checkBudget() {
    if (spent + machine.meter.lifetimeWork() - trialStart > MOST_INFERENCES
        || table.size() > MOST_CALLS) {
      throw cannot("its calls are too many");
    }
  }

  @Override
  public long draw(long bound) {
    requireSameProgram();
    return trial == null ? machine.host.draw(bound, machine.location()) : trial.draw(bound);
  }

  private void requireSameProgram() {
    if (!isCurrent() || machine.meter.holdsMoreThanOnePartIn(4)) {
      throw cannot("it changes its static clauses, or holds much memory");
    }
  }

  /** Takes over a call. Returns what runs next, or null after a failure. */
  @Nullable Frame call(Predicate predicate, HeapTerm[] args, Frame continuation) {
    Callee callee = (Callee) Objects.requireNonNull(predicate.memo);
    FoldedCall call = mayFold() ? describe(callee, args, continuation) : null;
    if (call == null) {
      return new Frame(callee.computing, args, continuation, machine.choice);
    }
    Possibilities known = writeKey(call) ? table.get(writer.key) : null;
    if (known == UNFOLDABLE) {
      call.reads.repeat(machine.database, call.reads.ordered());
      return call.compute(continuation);
    }
    if (known != null) {
      call.root = known;
      return call.give(known);
    }
    return tryOut(call, call.root);
  }

  private boolean mayFold() {
    return isCurrent()
        && !machine.runsDirective
        && !machine.recorder.isOn()
        && !machine.expectsSetarg()
        && !machine.depthLimit.isOn()
        && machine.deadline.get() == null;
  }

  /** Null where the arguments are too large for a key. */
  private @Nullable FoldedCall describe(Callee callee, HeapTerm[] args, Frame continuation) {
    writer.start();
    writer.add(callee.id);
    writer.add(memo.mode());
    for (int i = 0; i < callee.predicate.arity; i++) {
      if (!writer.add(args[i])) {
        return null;
      }
    }
    List<Var> seen = new ArrayList<>();
    for (Var variable : writer.variables()) {
      boolean ignored =
          variable instanceof IgnoredVariable blank && blank.isOfThisCall(machine.meter);
      writer.add(ignored ? 1 : 0);
      if (!ignored) {
        seen.add(variable);
      }
    }
    return new FoldedCall(this, callee, args, continuation, seen, writer.keep());
  }

  /**
   * Writes the call's whole key, with all that its predicate is known to read. False if it has
   * none.
   */
  private boolean writeKey(FoldedCall call) {
    call.reads = call.callee.reads;
    call.states = states.of(call.reads);
    if (call.states == null) {
      return false;
    }
    writer.startWith(call.goal);
    states.write(call.reads, call.states, writer);
    return true;
  }

  private Frame tryOut(FoldedCall call, Possibilities reached) {
    LuckTrial started = new LuckTrial(call, reached, trial);
    setTrial(started);
    return started.startRun();
  }

  /** Backtracks into a call, whose next level is learnt when it is first wanted. */
  @Nullable Frame resume(FoldedCall call, Possibilities reached) {
    requireSameProgram();
    if (call.states == null
        || !states.areStill(call.reads, call.states)
        || reached.level == MOST_ANSWERS) {
      throw cannot("it backtracks far into a random call, or after its facts have changed");
    }
    if (reached.level < call.root.levelsKnown) {
      return call.give(reached);
    }
    return tryOut(call, reached);
  }

  /** Ends a trial that has made all its runs, and goes on with its call. */
  @Nullable Frame conclude(LuckTrial ended) {
    setTrial(ended.outer);
    if (ended.reached.level == 0) {
      remember(ended, ended.call.root);
    } else if (!ended.call.reads.cover(machine.database, ended.readClock())) {
      throw cannot("a later answer of a random call reads other facts");
    }
    ended.call.root.levelsKnown = ended.reached.level + 1;
    return ended.call.give(ended.reached);
  }

  Frame abandonTrial() {
    LuckTrial ended = Objects.requireNonNull(trial);
    requireSameProgram();
    if (ended.reached.level > 0) {
      throw cannot("a later answer of a random call has an effect");
    }
    ended.undo();
    setTrial(ended.outer);
    remember(ended, UNFOLDABLE);
    return ended.call.compute(ended.call.continuation);
  }

  private void remember(LuckTrial ended, Possibilities found) {
    Callee callee = ended.call.callee;
    if (!callee.reads.cover(machine.database, ended.readClock())) {
      callee.reads = callee.reads.with(machine.database, ended.readClock());
    }
    if (writeKey(ended.call)) {
      table.put(writer.keep(), found);
    }
  }
}
