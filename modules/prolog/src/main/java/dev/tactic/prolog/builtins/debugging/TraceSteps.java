package dev.tactic.prolog.builtins.debugging;

import dev.tactic.prolog.Debugger.Port;
import dev.tactic.prolog.builtins.support.DeclarationArguments;
import dev.tactic.prolog.builtins.support.ListSpine;
import dev.tactic.prolog.calls.GoalArgument;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.database.ClauseBodies;
import dev.tactic.prolog.database.ClauseCursor;
import dev.tactic.prolog.database.Module;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.database.PredicateProperties.Flag;
import dev.tactic.prolog.errors.CallSite;
import dev.tactic.prolog.errors.Errors;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.machine.QualifiedTerm;
import dev.tactic.prolog.solver.BuiltinRegistry;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The built-ins on which {@code tracer.pl} stands. */
final class TraceSteps {
  /** The debugger's own commands have no ports. */
  private static final List<String> UNSEEN =
      List.of(
          "trace",
          "notrace",
          "tracing",
          "debug",
          "nodebug",
          "debugging",
          "spy",
          "nospy",
          "nospyall",
          "leash",
          "visible");

  /** These quote or store their goal, so it must stay as it was written. */
  private static final List<String> KEEP_THEIR_GOAL =
      List.of("assertion", "initialization", "notrace");

  /** The longest closure that {@code '$traced'} takes. */
  private static final int MOST_EXTRA = 7;

  private TraceSteps() {}

  static void install(BuiltinRegistry library) {
    library.library().prolog("tracer");
    library.deterministic("$trace_body", 4, TraceSteps::body);
    library.deterministic("$trace_enter", 4, TraceSteps::enter);
    library.deterministic("$trace_start", 2, TraceSteps::start);
    library.deterministic("$trace_port", 2, TraceSteps::port);
    library.deterministic("$trace_choices", 2, TraceSteps::choices);
    library.deterministic(
        "$trace_answer",
        2,
        (machine, args) -> {
          frame(args[0]).noteAnswer();
          return choices(machine, args);
        });
    library.deterministic(
        "$trace_reopen", 1, (machine, args) -> Tracer.of(machine).reopens(frame(args[0])));
    library.deterministic(
        "$trace_repeats", 1, (machine, args) -> Tracer.of(machine).beginsRepeat(frame(args[0])));
    library.deterministic(
        "$trace_fails_in",
        1,
        (machine, args) -> {
          Tracer.of(machine).failingIn = args[0];
          return true;
        });
    library.searching(
        "$trace_clause",
        3,
        (machine, args) ->
            new ClauseTrial(
                machine,
                Tracer.of(machine),
                frame(args[0]),
                QualifiedTerm.of(machine, machine.database.user, args[1]),
                args[2]));
  }

  private static TraceFrame frame(HeapTerm term) {
    if (term instanceof TraceFrame frame) {
      return frame;
    }
    throw DeclarationArguments.wrongType("trace_frame", term);
  }

  /**
   * {@code '$trace_choices'(+Frame, -Choices)}: whether the goal has left {@code some} or {@code
   * none}.
   */
  private static boolean choices(Machine machine, HeapTerm[] args) {
    return machine.unify(
        args[1], Atom.of(machine.choice == frame(args[0]).choiceAtStart ? "none" : "some"));
  }

  /** {@code '$trace_body'(+Closure, +Extra, -Module, -Body)} */
  private static boolean body(Machine machine, HeapTerm[] args) {
    QualifiedTerm closure = QualifiedTerm.of(machine, machine.database.user, args[0]);
    HeapTerm[] extra = ListSpine.items(machine, args[1]);
    HeapTerm goal = closure.term();
    if (extra.length > 0) {
      HeapTerm[] given = ClauseCursor.arguments(goal);
      HeapTerm[] all = Arrays.copyOf(given, given.length + extra.length);
      System.arraycopy(extra, 0, all, given.length, extra.length);
      goal = Struct.of(closure.name(), all);
    }
    return machine.unify(args[2], closure.module().name)
        && machine.unify(args[3], ClauseBodies.normalize(goal, machine.meter));
  }

  /** {@code '$trace_enter'(+Caller, +Module, +Goal, -Box)}: {@code box(Frame)}, or no ports. */
  private static boolean enter(Machine machine, HeapTerm[] args) {
    if (machine.host.debugger().isEmpty()) {
      throw Errors.permission("trace", "goal", args[2]);
    }
    Module context = machine.database.module(DeclarationArguments.atom(args[1]).name);
    QualifiedTerm goal = QualifiedTerm.of(machine, context, args[2]);
    Predicate predicate = goal.resolve(machine.database);
    HeapTerm[] given = ClauseCursor.arguments(goal.term());
    TraceFrame caller = args[0] instanceof TraceFrame frame ? frame : null;
    TraceFrame frame =
        new TraceFrame(
            Tracer.of(machine), caller, goal.module(), qualified(goal, predicate), predicate);
    TraceFrame owner = caller == null ? null : caller.inClause();
    if (owner != null && frame.callSite() != null) {
      machine.site = new CallSite(frame.callSite(), owner.predicate());
    }
    String name = predicate.module.library ? predicate.name.name : "";
    HeapTerm unseen = null;
    if (name.equals("call") && given.length <= MOST_EXTRA + 1) {
      unseen = wrapped(goal, List.of(new GoalArgument(0, 0, GoalArgument.Form.GOAL)), args[0]);
    } else if (name.equals(">>") && given.length <= MOST_EXTRA + 2) {
      unseen = wrapped(goal, List.of(new GoalArgument(1, 0, GoalArgument.Form.GOAL)), args[0]);
    } else if (UNSEEN.contains(name) || name.startsWith("$")) {
      unseen = Struct.of(":", goal.module().name, goal.term());
    }
    return machine.unify(
        args[3], unseen == null ? Struct.of("box", frame) : Struct.of("unseen", unseen));
  }

  /** The goal as its clauses see it: a declared meta-predicate is told its arguments' module. */
  private static HeapTerm qualified(QualifiedTerm goal, Predicate predicate) {
    if (predicate.module.library || predicate.traits().goalArguments().isEmpty()) {
      return goal.term();
    }
    HeapTerm[] args = ClauseCursor.arguments(goal.term()).clone();
    for (int index : predicate.traits().goalArguments()) {
      args[index] = Module.qualify(goal.module().name, args[index]);
    }
    return Struct.of(goal.name(), args);
  }

  /** The goal in its module, with each of the arguments that it calls run by the interpreter. */
  private static HeapTerm wrapped(QualifiedTerm goal, List<GoalArgument> called, HeapTerm caller) {
    HeapTerm[] args = ClauseCursor.arguments(goal.term()).clone();
    for (GoalArgument argument : called) {
      args[argument.index()] =
          traced(goal.module(), args[argument.index()].deref(), argument, caller);
    }
    return Struct.of(":", goal.module().name, Struct.of(goal.name(), args));
  }

  private static HeapTerm traced(Module module, HeapTerm goal, GoalArgument role, HeapTerm caller) {
    if (goal instanceof Struct struct && role.form() != GoalArgument.Form.GOAL) {
      if (role.form() == GoalArgument.Form.QUANTIFIED && struct.is("^", 2)) {
        return Struct.of("^", struct.arg(0), traced(module, struct.arg(1).deref(), role, caller));
      }
      // The library itself must take these apart, so what is inside runs without ports.
      if (List.of(":", ",", ";", "|", "->", "\\+", "{}", "[|]").contains(struct.name().name)
          && (role.form() == GoalArgument.Form.GRAMMAR || struct.is(":", 2))) {
        return goal;
      }
    }
    boolean callable = goal instanceof Struct || (goal instanceof Atom atom && !atom.isNil());
    return role.form() == GoalArgument.Form.GOAL || callable
        ? Struct.of("$traced", caller, Struct.of(":", module.name, goal))
        : goal;
  }

  /** {@code '$trace_start'(+Frame, -How)}: by its clauses, as a meta-call, or as a whole. */
  private static boolean start(Machine machine, HeapTerm[] args) {
    TraceFrame frame = frame(args[0]);
    Predicate predicate = frame.predicate;
    frame.choiceAtStart = machine.choice;
    boolean meta = frame.isMeta() && !KEEP_THEIR_GOAL.contains(predicate.name.name);
    HeapTerm goal = Struct.of(":", frame.module.name, frame.term);
    HeapTerm how;
    if (!((frame.isWritten() || meta) && Tracer.of(machine).looksInside(frame))) {
      how = Struct.of("whole", goal);
    } else if (meta) {
      how =
          Struct.of(
              "meta",
              wrapped(
                  new QualifiedTerm(frame.module, frame.term), GoalArgument.of(predicate), frame));
    } else if (predicate.is(Flag.TABLED)) {
      how = Struct.of("whole", Struct.of("$tabled_call", predicate.module.name, frame.term, frame));
    } else {
      how = Struct.of("clauses", goal);
    }
    frame.begin();
    return machine.unify(args[1], how);
  }

  /** {@code '$trace_port'(+Port, +Frame)}. It fails at an exit that has been shown already. */
  private static boolean port(Machine machine, HeapTerm[] args) {
    String name = DeclarationArguments.atom(args[0]).name.toUpperCase(Locale.ROOT);
    for (Port port : Port.values()) {
      if (port.name().equals(name)) {
        return Tracer.of(machine).port(port, frame(args[1]));
      }
    }
    return true;
  }
}
