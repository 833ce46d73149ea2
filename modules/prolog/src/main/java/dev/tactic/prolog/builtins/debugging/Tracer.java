package dev.tactic.prolog.builtins.debugging;

import dev.tactic.prolog.Debugger;
import dev.tactic.prolog.Debugger.Action;
import dev.tactic.prolog.Debugger.Port;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.database.Module;
import dev.tactic.prolog.database.PredicateProperties.Flag;
import dev.tactic.prolog.errors.PrologError;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.syntax.TermWriter;
import dev.tactic.prolog.syntax.WriteOptions;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The debugger's state in one engine: whether it traces, its spy points and its leash. No snapshot
 * holds it. That is safe because it changes only where the host has a {@link Debugger}, which no
 * proof's host has.
 */
public final class Tracer {
  /** SWI-Prolog's top level runs a query's goals at depth 10. */
  private static final int DEPTH_OF_TOP_LEVEL = 9;

  /** What SWI-Prolog marks as it does a meta-predicate, as these see their caller's module. */
  private static final List<String> TRANSPARENT =
      List.of("assert", "asserta", "assertz", "retract", "retractall", "clause", "format");

  /**
   * A skipped goal may be redone, so the interpreter follows this many calls into it. Later ones
   * run at full speed, and are {@linkplain #reopens reopened} if need be.
   */
  private static final int CALLS_FOLLOWED_IN_A_SKIP = 2_000;

  private static final int NOT_SKIPPING = Integer.MAX_VALUE;
  private static final WriteOptions GOAL = WriteOptions.ANSWER.withMaxLength(600);

  final Set<Port> leashed = EnumSet.allOf(Port.class);
  final Set<Port> visible = EnumSet.allOf(Port.class);
  final Set<Indicator> spyPoints = new LinkedHashSet<>();

  /** The ports that {@code trace/1} prints, without stopping. */
  private final Map<Indicator, Set<Port>> tracePoints = new LinkedHashMap<>();

  final Machine machine;
  private boolean tracing;
  private boolean debugging;

  /** Nothing is shown until a goal of at most this depth ends. */
  private int skipTo = NOT_SKIPPING;

  private int callsToFollow;

  /** A goal that is run again, unseen, up to the answer at which it was left. */
  private @Nullable TraceFrame repeated;

  private int answersToRepeat;
  private @Nullable Reach reach;

  /**
   * The goal in whose own body a negation has just failed. If backtracking stays within that goal,
   * SWI-Prolog shows no Redo port.
   */
  @Nullable HeapTerm failingIn;

  private Tracer(Machine machine) {
    this.machine = machine;
  }

  public static Tracer of(Machine machine) {
    return machine.enginePart(Tracer.class, () -> new Tracer(machine));
  }

  /** What to run for a query or a directive: the goal itself, unless it may come to be traced. */
  public static HeapTerm goalFor(Machine machine, Module context, HeapTerm goal) {
    Debugger debugger = machine.host.debugger().orElse(null);
    if (debugger == null) {
      return goal;
    }
    Tracer tracer = of(machine);
    tracer.skipTo = NOT_SKIPPING;
    tracer.reach = null;
    tracer.repeated = null;
    tracer.tracing |= debugger.tracesAll();
    return tracer.tracing || !tracer.points().isEmpty() || Reach.mentionsTracing(machine, goal)
        ? Struct.of("$traced", Atom.NIL, Struct.of(":", context.name, goal))
        : goal;
  }

  /** As in {@code Call: (10) move(_G1)}, with SWI-Prolog's marks for spy points and meta-calls. */
  public static String line(Port port, Debugger.Activation goal) {
    return (goal.isMeta() || TRANSPARENT.contains(goal.predicate().name()) ? "^" : " ")
        + (goal.isSpied() ? "* " : "  ")
        + (title(port) + ": (" + shownDepth(goal) + ") " + goal.goal());
  }

  public static int shownDepth(Debugger.Activation goal) {
    return DEPTH_OF_TOP_LEVEL + goal.depth();
  }

  private static String title(Port port) {
    return port.name().charAt(0) + port.name().substring(1).toLowerCase(Locale.ROOT);
  }

  /** What a top level puts before its prompt: {@code "[trace] "}, {@code "[debug] "} or nothing. */
  public String mode() {
    return tracing ? "[trace] " : debugging ? "[debug] " : "";
  }

  boolean isTracing() {
    return tracing;
  }

  void setTracing(boolean on) {
    tracing = on;
    debugging |= on;
    skipTo = NOT_SKIPPING;
  }

  void setDebugging(boolean on) {
    debugging = on;
    tracing &= on;
    reach = null;
  }

  /** Whether {@code trace/0} and its kin count: someone watches, and does not steer alone. */
  boolean obeysProgram() {
    return machine.host.debugger().filter(debugger -> !debugger.tracesAll()).isPresent();
  }

  boolean isSpied(Indicator predicate) {
    return debugging && spyPoints.contains(predicate);
  }

  void spy(Indicator predicate, boolean on) {
    if (on) {
      spyPoints.add(predicate);
      setDebugging(true);
    } else {
      spyPoints.remove(predicate);
    }
  }

  /** The ports that {@code trace/1} prints for the predicate, to change. */
  Set<Port> tracePorts(Indicator predicate) {
    reach = null;
    return tracePoints.computeIfAbsent(predicate, key -> EnumSet.noneOf(Port.class));
  }

  private List<Indicator> points() {
    List<Indicator> points = new ArrayList<>(debugging ? spyPoints : Set.of());
    tracePoints.forEach(
        (predicate, ports) -> {
          if (!ports.isEmpty()) {
            points.add(predicate);
          }
        });
    return points;
  }

  /** Whether some port inside this goal might be shown. If not, it runs at full speed. */
  boolean looksInside(TraceFrame frame) {
    if (skipTo != NOT_SKIPPING || repeated != null) {
      boolean printed = !tracePoints.isEmpty() && reach().leadsToPoint(frame.predicate());
      if (callsToFollow == 0 && !printed) {
        return false;
      }
      callsToFollow = Math.max(0, callsToFollow - 1);
    }
    if (frame.predicate.is(Flag.PROVIDED) && !reach().leadsToProgram(frame.predicate())) {
      return false;
    }
    return tracing || frame.isMeta() || reach().leadsToPoint(frame.predicate());
  }

  boolean mayRead(Indicator predicate) {
    return reach().leadsToInput(predicate);
  }

  private Reach reach() {
    if (reach == null) {
      reach = new Reach(machine.database, points());
    }
    return reach;
  }

  /**
   * Backtracking has come to a goal that ran at full speed, and so has no ports inside. If those
   * are wanted and it can be run again, this returns true, and the interpreter does that. Otherwise
   * it shows the goal's own Redo port.
   */
  boolean reopens(TraceFrame frame) {
    if (skipTo == NOT_SKIPPING && repeated == null && frame.isRepeatable() && looksInside(frame)) {
      repeated = frame;
      answersToRepeat = frame.answers;
      // Only a goal that runs at full speed leaves a proof.
      callsToFollow = machine.recorder.isOn() ? 0 : CALLS_FOLLOWED_IN_A_SKIP;
      return true;
    }
    // The goal's answer is not undone yet, but the port must not show it.
    Runnable rebind =
        repeated != null
            ? () -> {}
            : machine.bindings.hideSince(Objects.requireNonNull(frame.choiceAtStart).trailTop);
    try {
      port(Port.REDO, frame);
    } finally {
      rebind.run();
    }
    frame.resume();
    return false;
  }

  /** Whether a goal that has no answer left was only ended to be {@linkplain #reopens reopened}. */
  boolean beginsRepeat(TraceFrame frame) {
    return frame == repeated && frame.answers > 0;
  }

  /** Passes a port. False at an exit that was shown before the goal was reopened. */
  boolean port(Port port, TraceFrame frame) {
    if (repeated == null) {
      show(port, frame);
    } else if (frame == repeated && port == Port.EXIT) {
      repeated = --answersToRepeat == 0 ? null : frame;
      return false;
    } else if (frame == repeated && port != Port.REDO) {
      repeated = null;
      show(port, frame);
    }
    return true;
  }

  /**
   * Shows a port if it is to be seen.
   *
   * @throws PrologError with {@code '$trace'(retry)} or {@code '$trace'(fail)}, for the interpreter
   */
  private void show(Port port, TraceFrame frame) {
    if (port == Port.CALL || port == Port.FAIL) {
      frame.use(null, null);
    }
    boolean staysInside = port == Port.REDO && frame == failingIn;
    failingIn = null;
    if (frame.hidden || staysInside || (port == Port.EXCEPTION && !frame.leavesByException())) {
      return;
    }
    if (!tracePoints.isEmpty()
        && tracePoints.getOrDefault(frame.predicate(), Set.of()).contains(port)) {
      machine.host.printError(
          " T [" + shownDepth(frame) + "] " + title(port) + ": " + frame.goal() + "\n");
    }
    if (skipTo != NOT_SKIPPING) {
      if (frame.depth() > skipTo || (frame.depth() == skipTo && port == Port.REDO)) {
        return;
      }
      skipTo = NOT_SKIPPING;
    }
    tracing |= frame.isSpied();
    Debugger debugger = machine.host.debugger().orElse(null);
    // As in SWI-Prolog, an unknown predicate goes straight to its exception.
    boolean unknown = port == Port.CALL && !frame.predicate.isDefined();
    if (tracing && debugger != null && visible.contains(port) && !unknown) {
      obey(debugger.at(port, frame, leashed.contains(port)), port, frame);
    }
  }

  private void obey(Action action, Port port, TraceFrame frame) {
    // Only a goal that runs at full speed leaves a proof.
    callsToFollow = machine.recorder.isOn() ? 0 : CALLS_FOLLOWED_IN_A_SKIP;
    switch (action) {
      case CREEP -> {}
      case SKIP -> skipTo = port == Port.CALL || port == Port.REDO ? frame.depth() : NOT_SKIPPING;
      case UP -> skipTo = frame.depth() - 1;
      case LEAP -> tracing = false;
      case NODEBUG -> setDebugging(false);
      case RETRY -> throw PrologError.of(Struct.of("$trace", Atom.of("retry")));
      case FAIL -> throw PrologError.of(Struct.of("$trace", Atom.of("fail")));
      case ABORT -> throw new Stopped(Stopped.Reason.INTERRUPTED, "aborted");
    }
  }

  String text(HeapTerm term) {
    return TermWriter.write(term, machine.dialect().operators(), GOAL);
  }
}
