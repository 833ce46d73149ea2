package dev.tactic.players.keyboard.terminal;

import dev.tactic.players.MoveFailure;
import dev.tactic.players.MoveFailure.Kind;
import dev.tactic.players.SeededHost;
import dev.tactic.players.model.ProgramModel;
import dev.tactic.players.seats.LoadedProgram;
import dev.tactic.prolog.Caveat;
import dev.tactic.prolog.Debugger;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.PrologException;
import dev.tactic.prolog.Proof;
import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.runtime.PausingQuery;
import dev.tactic.prolog.runtime.PausingQuery.Checkpoint;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One start goal of a program, which can be given any line at any {@link Moment} that it has had.
 * It returns to a moment by a checkpoint, or else by repeating the lines and the luck that led
 * there, so what it keeps changes only the time that a response takes. Threads take turns.
 */
public final class Terminal {
  private static final long RESPONSE_BYTES = 16L << 20;

  /** A response of fewer inferences is quicker to repeat than to keep a checkpoint of. */
  private static final long CHEAP = 50;

  private static final long INFERENCES_FOR_NOTES = 100_000;
  private static final LoopWatch.StandIn NO_STAND_IN = (site, call) -> null;

  /**
   * The goals that a response has run.
   *
   * @param backtracked whether it failed back past its line, which undid the goals until then
   */
  public record TurnSoFar(List<Proof> proofs, boolean backtracked) {}

  private final LoadedProgram loaded;
  private final @Nullable LoopWatch watch;
  private @Nullable Terminal watched;

  private final StartGoal start;
  private final boolean recordsProofs;
  private final TerminalHost host;
  private @Nullable Engine engine;
  private @Nullable PausingQuery query;

  private Checkpoints checkpoints = new Checkpoints();
  private @Nullable Checkpoint beginning;

  /** Where the query waits now. */
  private @Nullable Moment present;

  /** The responses that took no luck, by the moments that they end in. */
  private final Map<Moment, Response> responses = new HashMap<>();

  private long responseBytes;

  Terminal(LoadedProgram loaded, StartGoal start, boolean recordsProofs) {
    this(loaded, start, recordsProofs, start.undrawn() == null ? null : NO_STAND_IN);
  }

  private Terminal(
      LoadedProgram loaded,
      StartGoal start,
      boolean recordsProofs,
      LoopWatch.@Nullable StandIn standIn) {
    watch = standIn == null ? null : new LoopWatch(loaded.model(), standIn);
    this.loaded = loaded;
    this.start = start;
    this.recordsProofs = recordsProofs;
    this.host = new TerminalHost(loaded.program());
  }

  /** Runs the start goal until it first waits. */
  public Response begin(Typist typist) {
    return type(Moment.START, "", typist);
  }

  /** Types a line at a moment where the program waits. */
  public synchronized Response type(Moment moment, String line, Typist typist) {
    Response response = responses.get(new Moment(moment, line, new long[0], 1, null));
    if (response == null) {
      response = run(moment, line, null, typist);
      if (host.endedLuck
          && response.failure() != null
          && response.failure().kind() == Kind.UNSUPPORTED) {
        host.needsLuck = true;
        response = run(moment, line, null, typist);
      }
      MoveFailure failure = response.failure();
      boolean settled = failure == null || failure.kind().isFault();
      if (settled && response.moment().luck.length == 0 && responseBytes < RESPONSE_BYTES) {
        responses.put(response.moment(), response);
        responseBytes += 200 + 2L * response.output().length();
      }
    }
    response.caveats().forEach(typist.host()::caveat);
    return response;
  }

  /**
   * What the game's loop did on the way from one moment to a later one, which took this many
   * inferences.
   */
  public synchronized List<LoopWatch.Note> notes(Moment from, Moment to, long work, Host outside) {
    Terminal twin = with(NO_STAND_IN);
    if (to.equals(from) || to.before == null) {
      return new ArrayList<>();
    }
    List<LoopWatch.Note> notes = notes(from, to.before, work, outside);
    Typist typist =
        new Typist(Typist.apart(0, outside), 2 * work + INFERENCES_FOR_NOTES, output -> false);
    LoopWatch its = Objects.requireNonNull(twin.watch);
    if (twin.query == null) {
      twin.open(typist);
    }
    Runnable endLoan =
        twin.query == null || query == null
            ? () -> {}
            : twin.query.borrowFrom(query, its.affected());
    try {
      twin.run(to.before, to.line, to.luck, typist);
    } finally {
      endLoan.run();
    }
    notes.addAll(its.notes);
    return notes;
  }

  /**
   * The same game, in which some goals of its loop are answered for it. It lasts until notes or
   * another stand-in are asked for, which take over its engine with the searches that it knows.
   */
  public synchronized Terminal with(LoopWatch.StandIn standIn) {
    Terminal twin = watched == null ? new Terminal(loaded, start, false, standIn) : watched;
    watched = twin;
    LoopWatch its = Objects.requireNonNull(twin.watch);
    if (!its.standIn.equals(standIn)) {
      its.standIn = standIn;
      twin.present = null;
      twin.checkpoints = new Checkpoints();
      twin.responses.clear();
      twin.responseBytes = 0;
    }
    return twin;
  }

  /**
   * Has a new terminal fold chance. Its luck then stands for no real draws, so it shares no moment
   * with another.
   */
  Terminal foldingChance() {
    host.foldsChance = true;
    return this;
  }

  /** The program as it stands at a moment, with any files that it has loaded since it began. */
  public synchronized ProgramModel modelAt(Moment moment) {
    if (reach(moment, Typist.patient(new SeededHost(0))) != null) {
      return loaded.model();
    }
    // Reading the program closes the query, so it is restored before the next line.
    checkpoints.keep(moment, Objects.requireNonNull(query).checkpoint(), 0);
    present = null;
    return new ProgramModel(Objects.requireNonNull(engine));
  }

  /**
   * Repeats a response, for the proofs of the goals that it had run when this much of its output
   * was printed.
   */
  public synchronized TurnSoFar proofDuring(Response response, int length, Host outside) {
    Moment moment = response.moment();
    List<TurnSoFar> seen = new ArrayList<>();
    Consumer<PausingQuery> prove =
        running -> {
          BooleanSupplier backtracked = running.proveFromHere();
          host.onPrint =
              () -> {
                if (seen.isEmpty() && host.output.length() >= length) {
                  seen.add(new TurnSoFar(running.proofSoFar(), backtracked.getAsBoolean()));
                }
              };
        };
    try {
      run(
          Objects.requireNonNull(moment.before),
          moment.line,
          moment.luck,
          new Typist(Typist.apart(0, outside), Long.MAX_VALUE, output -> !seen.isEmpty()),
          prove);
    } finally {
      host.onPrint = () -> {};
    }
    return seen.isEmpty() ? new TurnSoFar(List.of(), false) : seen.get(0);
  }

  /**
   * Repeats a game under a debugger to the end of a response. {@code onStart} runs as that begins.
   */
  public void trace(Response response, Debugger debugger, Runnable onStart, Host outside) {
    new Terminal(loaded, start, false).repeat(response, debugger, onStart, outside);
  }

  /**
   * Repeats a response, for the proof as it stood when the program last added a fact.
   *
   * @param adding the predicates that may come to add one
   */
  public List<Proof> proofAtLastAssert(Response response, Set<Indicator> adding, Host outside) {
    Terminal proving = new Terminal(loaded, start, true);
    List<Proof> proofs = new ArrayList<>();
    Debugger watcher =
        new Debugger() {
          @Override
          public Action at(Port port, Activation goal, boolean leashed) {
            if (port == Port.CALL && goal.predicate().name().startsWith("assert")) {
              proofs.clear();
              proofs.addAll(Objects.requireNonNull(proving.query).proofSoFar());
            }
            boolean enters = goal.isMeta() || goal.mayRead() || adding.contains(goal.predicate());
            return enters || port != Port.CALL ? Action.CREEP : Action.SKIP;
          }

          @Override
          public boolean tracesAll() {
            return true;
          }
        };
    proving.repeat(response, watcher, proofs::clear, outside);
    return proofs;
  }

  private void repeat(Response response, Debugger debugger, Runnable onStart, Host outside) {
    host.debugger = debugger;
    Moment moment = response.moment();
    Moment before = Objects.requireNonNull(moment.before);
    Typist typist = Typist.patient(Typist.apart(0, outside));
    if (reach(before, typist) == null) {
      onStart.run();
      run(before, moment.line, moment.luck, typist);
    }
  }

  private Response run(Moment moment, String line, long @Nullable [] luck, Typist typist) {
    return run(moment, line, luck, typist, null);
  }

  /** A run that is {@code altered} as it begins leads to no moment that another may go on from. */
  private Response run(
      Moment moment,
      String line,
      long @Nullable [] luck,
      Typist typist,
      @Nullable Consumer<PausingQuery> altered) {
    MoveFailure failure = reach(moment, typist);
    host.begin(typist, luck);
    if (watch != null) {
      watch.notes.clear();
    }
    PausingQuery running = query;
    if (failure != null || running == null) {
      return new Response(host.after(moment, line), "", null, failure, false, null, 0, List.of());
    }
    present = null;
    running.restartCount();
    if (altered != null) {
      altered.accept(running);
    }
    if (moment.before != null) {
      running.type(line);
    }
    Location location = running.location();
    Prompt prompt = null;
    boolean failed = false;
    try {
      failed = running.next().isEmpty() && !running.isWaiting();
      if (running.isWaiting() && altered == null) {
        location = running.location();
        boolean readsTerm = running.reader().name().startsWith("read");
        prompt = Prompt.of(host.output.toString(), location, readsTerm);
        present = host.after(moment, line);
        long work = inferences();
        boolean worthKeeping =
            work >= CHEAP && !typist.hasSeenEnough().test(host.output.toString());
        if (worthKeeping || host.luck.isCut()) {
          checkpoints.keep(present, running.checkpoint(), work);
        }
      }
    } catch (PrologException error) {
      failure = MoveFailure.of(error);
    } catch (Stopped stopped) {
      failure = failure(stopped);
      location = stopped.location();
      prompt = null;
      present = null;
    }
    Moment after = present == null ? host.after(moment, line) : present;
    List<Caveat> caveats = List.copyOf(host.luck.caveats());
    String state = watch == null || start.undrawn() == null ? "" : watch.drawn(start.undrawn());
    return new Response(
        after, host.output + state, prompt, failure, failed, location, inferences(), caveats);
  }

  private long inferences() {
    return Objects.requireNonNull(engine).inferences();
  }

  /** Null for an end that is no mishap: a halt, or a typist who has seen enough. */
  private @Nullable MoveFailure failure(Stopped stopped) {
    if (stopped.reason() == Stopped.Reason.HALT || host.sawEnough()) {
      return null;
    }
    // A game may well keep a file of scores, which says nothing against its play.
    boolean gap =
        stopped.reason() == Stopped.Reason.FORBIDDEN || stopped.reason() == Stopped.Reason.INPUT;
    return gap
        ? new MoveFailure(Kind.UNSUPPORTED, stopped.getMessage(), stopped.location())
        : MoveFailure.of(stopped);
  }

  /** Puts the query at a moment. Returns why that was not possible, or null. */
  private @Nullable MoveFailure reach(Moment moment, Typist typist) {
    if (moment.equals(present)) {
      return null;
    }
    Checkpoint checkpoint = moment.before == null ? beginning : checkpoints.get(moment);
    if (checkpoint != null) {
      Objects.requireNonNull(query).restore(checkpoint);
      present = moment;
      return null;
    } else if (moment.before == null) {
      return open(typist);
    }
    Typist again = Typist.patient(Typist.apart(0, typist.host()));
    MoveFailure failure = run(moment.before, moment.line, moment.luck, again).failure();
    if (moment.equals(present) || (failure != null && !failure.kind().isFault())) {
      return failure;
    }
    return new MoveFailure(Kind.INTERNAL, "the same lines and luck gave another game", null);
  }

  private @Nullable MoveFailure open(Typist typist) {
    host.begin(typist, null);
    Engine engine;
    synchronized (loaded) {
      engine = loaded.engine().copy(host);
      if (watch != null) {
        watch.install(engine);
      }
    }
    try {
      PausingQuery opened =
          recordsProofs
              ? PausingQuery.prove(engine, start.query())
              : PausingQuery.open(engine, start.query());
      beginning = opened.checkpoint();
      query = opened;
      this.engine = engine;
      return null;
    } catch (PrologException error) {
      return MoveFailure.of(error);
    }
  }

  /** A copy of the program with the facts that it has at a moment where it waits. */
  public synchronized Optional<Engine> databaseAt(Moment moment, Host outside) {
    return reach(moment, Typist.patient(Typist.apart(0, outside))) != null
        ? Optional.empty()
        : Optional.of(Objects.requireNonNull(query).checkpoint().snapshot())
            .map(
                state -> {
                  Engine copy = Objects.requireNonNull(engine).copy(outside);
                  copy.restore(state);
                  return copy;
                });
  }
}
