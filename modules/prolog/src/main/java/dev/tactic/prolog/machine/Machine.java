package dev.tactic.prolog.machine;

import dev.tactic.prolog.Caveat;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Limits;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.arithmetic.ArithmeticContext;
import dev.tactic.prolog.arithmetic.Evaluator;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Numeric;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.database.Database;
import dev.tactic.prolog.database.GlobalStore;
import dev.tactic.prolog.database.LibraryLoader;
import dev.tactic.prolog.database.Module;
import dev.tactic.prolog.errors.CallSite;
import dev.tactic.prolog.errors.Errors;
import dev.tactic.prolog.errors.PrologError;
import dev.tactic.prolog.limits.LimitMeter;
import dev.tactic.prolog.syntax.Dialect;
import dev.tactic.prolog.unification.Bindings;
import dev.tactic.prolog.unification.StandardOrder;
import dev.tactic.prolog.unification.TrailedReference;
import dev.tactic.prolog.unification.UndoEntry;
import dev.tactic.prolog.unification.VariableRenamer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The parts of one running engine, and what a built-in may ask of them. */
public final class Machine implements ArithmeticContext {
  /** Something of a built-in's own that holds memory. */
  public interface Sized {
    long bytes();
  }

  /** A built-in's own object that has something to do when its query ends. */
  public interface Ending {
    void queryEnds();
  }

  private static final int MANY_DRAWS = 100;
  private static final int DRAWS_OF_A_SEARCH = 1_000;
  private static final int MOST_DRAWS_WITHOUT_LUCK = 400_000;

  public final Host host;
  public final LimitMeter meter;
  public final Bindings bindings;
  public final Database database;
  public final GlobalStore store;
  public final ForbiddenCalls forbidden = new ForbiddenCalls();
  public final HotCode hotCode;
  public final DepthLimit depthLimit = new DepthLimit();

  /** Inside {@code call_with_inference_limit/3}, the count of inferences at which it throws. */
  public final TrailedReference<Long> deadline = new TrailedReference<>();

  /**
   * Changes to terms that backtracking does not undo, by {@code nb_setarg/3} or an open findall.
   */
  public long assignments;

  /** The newest choice point. */
  public ChoicePoint choice;

  /** The goal that called the running built-in. */
  public Instruction caller;

  /** The latest of the program's own goals that left for the library. */
  public @Nullable CallSite site;

  /** Standard input, in a query that pauses for it. Null where the host supplies it. */
  public @Nullable TypedLines typedLines;

  public @Nullable PrologError uncaught;
  public final ProofRecorder recorder = new ProofRecorder();
  public final Map<Object, Object> queryParts = new LinkedHashMap<>();
  public int openSearches;

  /** Whether a file is being loaded. */
  public boolean runsDirective;

  /** Whether this query may have called {@code dif/2}. */
  public boolean usesDif;

  /** Whether the host has {@linkplain Host#endsLuck ended the luck}. */
  public boolean luckHasEnded;

  private long drawsSinceStart;

  /** Set where the host {@linkplain Host#foldsChance folds chance}. */
  public @Nullable Speculation speculation;

  /** Whether a call is running on trial. */
  public boolean speculates;

  /** How often chance or the clock has been asked. */
  public long draws;

  /** Numbers the walks over all reachable terms and frames, which mark what they have seen. */
  public int walks;

  private final Map<Object, Object> engineParts = new HashMap<>();

  private double firstClockReading = Double.NaN;

  /** Makes a machine whose built-in predicates come from the loader. */
  public Machine(Host host, LibraryLoader builtins) {
    database = new Database(builtins);
    this.host = host;
    meter = new LimitMeter(host);
    hotCode = new HotCode(meter);
    bindings = new Bindings(meter);
    store = new GlobalStore(bindings);
    bindings.reset();
    choice = new ChoicePoint.Barrier(null, bindings);
    caller = new Instruction(Instruction.CONTROL);
    caller.context = database.user;
  }

  /** Starts a query, or the loading of a file, with limits of its own. */
  public void begin(boolean recordsProofs) {
    database.tidy();
    bindings.reset();
    choice = new ChoicePoint.Barrier(null, bindings);
    site = null;
    // A folded call does not tell whether it used dif/2, so the dearer way is counted throughout.
    usesDif = host.foldsChance();
    typedLines = null;
    queryParts.clear();
    recorder.limitDepth(Integer.MAX_VALUE);
    recordProofs(recordsProofs);
    allow(host.limits());
  }

  /** Holds for the calls from now on. A body that has begun goes on as it was compiled. */
  public void recordProofs(boolean on) {
    if (recorder.isOn() != on) {
      recorder.turn(on);
      database.relink();
    }
  }

  /** Starts the count of inferences anew. */
  public void allow(Limits limits) {
    meter.start(limits, database.bytes());
    luckHasEnded = false;
    drawsSinceStart = 0;
  }

  /**
   * An action that returns the registers and the built-ins' own objects to their present state. An
   * object that is not {@link Restorable} is left out, so the built-in will make a new one.
   */
  public Runnable save() {
    ChoicePoint savedChoice = choice;
    Instruction savedCaller = caller;
    CallSite savedSite = site;
    int savedSearches = openSearches;
    boolean savedUsesDif = usesDif;
    Map<Object, Object> parts = new HashMap<>();
    List<Runnable> states = new ArrayList<>();
    for (Map.Entry<Object, Object> part : queryParts.entrySet()) {
      if (part.getValue() instanceof Restorable restorable) {
        parts.put(part.getKey(), restorable);
        states.add(restorable.save());
      }
    }
    return () -> {
      push(savedChoice);
      caller = savedCaller;
      site = savedSite;
      openSearches = savedSearches;
      usesDif = savedUsesDif;
      queryParts.clear();
      queryParts.putAll(parts);
      states.forEach(Runnable::run);
    };
  }

  /** Ends what {@link #begin} started. Globals too large to keep are dropped. */
  public void end() {
    meter.extend();
    for (Object part : queryParts.values()) {
      if (part instanceof Ending ending) {
        ending.queryEnds();
      }
    }
    try {
      store.publish();
    } catch (Stopped | OutOfMemoryError tooLarge) {
      // Only a query that failed or was stopped gets here: a solution has published them already.
    } finally {
      // Directives keep their bindings until here.
      bindings.undoTo(0);
      store.live.clear();
      queryParts.clear();
      meter.rest();
    }
  }

  /** Says where the directive that is about to run was written. */
  public void locateAt(Location location) {
    site = new CallSite(location, null);
  }

  /** On failure, some variables may stay bound until the built-in fails. */
  public boolean unify(HeapTerm left, HeapTerm right) {
    return bindings.unify(left, right);
  }

  public Var fresh() {
    return bindings.fresh();
  }

  /** A copy with fresh variables. */
  public HeapTerm copy(HeapTerm term) {
    term = term.deref();
    return term instanceof Struct || term instanceof Var
        ? VariableRenamer.withFreshVariables(term, bindings, !bindings.mutatesTerms)
        : term;
  }

  /** A copy that shares no compound, so that {@code setarg} may change it. */
  public HeapTerm duplicate(HeapTerm term) {
    return VariableRenamer.withFreshVariables(term, bindings, false);
  }

  /** A copy on which no {@code dif/2} waits. */
  public HeapTerm copyWithoutConstraints(HeapTerm term) {
    return VariableRenamer.toFresh(bindings, !bindings.mutatesTerms).rename(term);
  }

  /**
   * By the standard order of terms: -1, 0 or 1. Call it where the program can see the order, and
   * {@link StandardOrder#identical} where only equality matters.
   */
  public int compare(HeapTerm left, HeapTerm right) {
    int order = StandardOrder.compare(left, right, bindings);
    if (Math.abs(order) == StandardOrder.BY_AGE) {
      caveat(
          "two unbound variables are put in order here, and SWI-Prolog may order them otherwise");
    }
    return Integer.signum(order);
  }

  @Override
  public void caveat(String message) {
    noteEffect();
    host.caveat(new Caveat(message, location(), false));
  }

  @Override
  public void harmlessCaveat(String message) {
    noteEffect();
    host.caveat(new Caveat(message, location(), true));
  }

  public Numeric evaluate(HeapTerm expression) {
    return Evaluator.evaluate(expression, this);
  }

  @Override
  public void charge(long inferences) {
    meter.charge(inferences);
  }

  @Override
  public void reserve(long bytes) {
    meter.reserve(bytes);
  }

  /** Changes an argument of a term, until backtracking. */
  public void setArgument(Struct term, int index, HeapTerm value) {
    HeapTerm previous = term.arg(index);
    term.setArg(index, value);
    bindings.trail(
        new UndoEntry() {
          @Override
          protected void undo() {
            term.setArg(index, previous);
          }

          @Override
          protected Runnable save() {
            HeapTerm saved = term.arg(index);
            return () -> term.setArg(index, saved);
          }
        });
  }

  public void onBacktracking(UndoEntry undo) {
    bindings.trail(undo);
  }

  /**
   * Comes before anything that a call's arguments and the clauses do not decide, but for a draw.
   */
  public void noteEffect() {
    requireRealRun();
    bindings.effects++;
  }

  /** Comes before a change to a dynamic predicate. */
  public void noteWrite() {
    requireRealRun();
    database.writes++;
  }

  private void requireRealRun() {
    if (speculates) {
      throw new Speculation.Abandoned();
    }
  }

  /** What stops a program that waits for another number after its luck has ended. */
  public static Stopped lackOfLuck() {
    return new Stopped(Stopped.Reason.UNSUPPORTED, "the program cannot do without luck");
  }

  @Override
  public long draw(long bound) {
    forbidden.checkDraw(this);
    if (luckHasEnded) {
      if (++drawsSinceStart > MOST_DRAWS_WITHOUT_LUCK) {
        throw lackOfLuck();
      }
      return 0;
    }
    bindings.effects++;
    draws++;
    if (bound <= 1) {
      return 0;
    } else if (speculation != null) {
      return speculation.draw(bound);
    }
    long drawn = host.draw(bound, location());
    drawsSinceStart++;
    luckHasEnded =
        (drawsSinceStart == MANY_DRAWS || drawsSinceStart == DRAWS_OF_A_SEARCH) && host.endsLuck();
    return drawn;
  }

  @Override
  public double drawFraction() {
    forbidden.checkDraw(this);
    noteEffect();
    draws++;
    return host.drawFraction(location());
  }

  @Override
  public double readClock() {
    noteEffect();
    draws++;
    return host.readClock(location());
  }

  @Override
  public double runningTime() {
    double now = readClock();
    if (Double.isNaN(firstClockReading)) {
      firstClockReading = now;
    }
    return Math.max(0, now - firstClockReading);
  }

  /** The program's own call that led to the running built-in. */
  public @Nullable Location location() {
    return site == null ? null : site.location();
  }

  /** The module from which the running built-in was called; {@code user} for library code. */
  public Module context() {
    return caller.context;
  }

  public Dialect dialect() {
    return store.dialect();
  }

  /** A built-in's own object, made anew for each query. Its key is its class. */
  public <T> T queryPart(Class<T> key, Supplier<T> create) {
    return part(queryParts, key, create);
  }

  /** A built-in's own object that lasts. No snapshot holds it, so no move may depend on it. */
  public <T> T enginePart(Class<T> key, Supplier<T> create) {
    return part(engineParts, key, create);
  }

  @SuppressWarnings("unchecked") // Each part is kept under its own class.
  private static <T> T part(Map<Object, Object> parts, Class<T> key, Supplier<T> create) {
    Object part = parts.get(key);
    if (part == null) {
      part = create.get();
      parts.put(key, part);
    }
    return (T) part;
  }

  /** From now on the program gets its own copy of each ground term, which it may change. */
  public void expectSetarg() {
    bindings.mutatesTerms = true;
  }

  public boolean expectsSetarg() {
    return bindings.mutatesTerms;
  }

  /** The whole ball, with the built-in that was running as the context of a standard error. */
  public HeapTerm ball(PrologError error, @Nullable String builtin, int arity) {
    if (!error.isFormal()) {
      return error.term();
    }
    HeapTerm where =
        builtin == null
            ? fresh()
            : Struct.of(":", Atom.of("system"), Errors.indicator(builtin, arity));
    return Struct.of("error", error.term(), Struct.of("context", where, fresh()));
  }

  public ProofRecorder recorder() {
    return recorder;
  }

  public void push(ChoicePoint newest) {
    choice = newest;
    bindings.boundary = newest.boundary;
  }

  public void visit(@Nullable CallSite goal) {
    if (goal != null) {
      site = goal;
    }
  }
}
